### Machine-translated from English, and not yet checked by a native speaker.

verified = sah, { $steps } langkah{ $proved ->
        [0] {""}
       *[other] , { $proved } melalui keunikan dengan corak mautnya dibuktikan
    }{ $unproved ->
        [0] {""}
       *[other] , { $unproved } melalui keunikan yang hanya disemak dengan penyelesaian tunggalnya
    }; teks, gred dan penaakulan dalaman rantai tidak disemak

result-not-json = ini bukan JSON: { $cause }
result-field = "{ $name }": { $cause }
result-step = langkah { $number }: { $cause }
result-is-error = tiada penerangan di dalamnya, hanya ralat: { $error }
result-without-puzzle = ia tiada "puzzle"; perlukan JSON daripada explain, why, atau hint pada kedalaman 4
result-format = ia dalam format { $format }; versi ini membaca format { $known }
result-steps-not-a-list = "steps" bukan senarai

step-at-fault = langkah { $number } ({ $technique }): { $reason }
step-without-text = ia tiada teks
step-cell-filled = { $cell } sudah berisi
step-candidate-gone = { $digit } bukan lagi calon di { $cell }
step-too-large = ia terlalu besar untuk disemak; bukti perlukan langkah yang lebih kecil
step-concludes-nothing = ia tiada kesimpulan, dan faktanya tidak saling bercanggah
step-does-not-place = faktanya tidak memaksa { $digit } masuk di { $cell }
step-does-not-remove = faktanya tidak menyingkirkan { $digit } dari { $cell }
step-too-many-facts = ia menyenaraikan { $count } fakta, sedangkan langkah dengan nama ini ada paling banyak { $most }
step-too-many-digits = ia meletakkan { $count } nombor, lebih daripada yang boleh bagi langkah dengan nama ini
step-may-not-assume = teknik ini tidak boleh mengandaikan satu penyelesaian
step-assumes-wrongly = ia mengandaikan satu penyelesaian, tetapi teka-teki ini tidak mempunyai tepat satu
step-without-deadly-pattern = ia mengandaikan satu penyelesaian, tetapi tidak menunjukkan corak maut yang membawa kepada kesimpulannya
step-against-solution = ia bercanggah dengan penyelesaian, yang meletakkan { $digit } di { $cell }
fact-cell-outside = { $cell } berada di luar grid
fact-digit-outside = grid { $size }x{ $size } tiada nombor { $digit }
fact-house-missing = grid ini tiada unit { $house }
fact-constraint-missing = teka-teki ini tiada kekangan { $index }
fact-without-total = kekangan { $index } tiada jumlah
fact-too-many-terms = satu jumlah mempunyai lebih daripada { $most } sebutan
deadly-repeats = corak mautnya tidak memberi { $cell } satu pasangan nombor berlainan
deadly-unpaired = coraknya bukan corak maut: { $house } ada { $digit } dalam { $count } petaknya, sedangkan tukar ganti perlukan dua
deadly-fixed = coraknya bukan corak maut: nombor yang diberi atau peraturan melarang tukar ganti di { $cell }

claim-unknown-status = "{ $name }" bukan status
claim-broken-solution = penyelesaian yang diberikannya melanggar peraturan teka-teki
claim-count = ia menyatakan teka-teki ini { $claimed ->
        [0] tiada penyelesaian
        [1] ada satu penyelesaian
       *[other] ada beberapa penyelesaian
    }, tetapi sebenarnya { $real ->
        [0] tiada penyelesaian
        [1] ada satu penyelesaian
       *[other] ada beberapa penyelesaian
    }
claim-unfinished = ia menyatakan selesai, tetapi langkahnya tidak memenuhi grid
claim-stuck-but-finished = ia menyatakan buntu, tetapi langkahnya memenuhi grid
claim-without-solution = ia menyatakan selesai, tetapi tidak memberi penyelesaian
claim-same-solutions = dua penyelesaiannya sama
claim-without-answer = ia menyatakan sudah dijawab, tetapi tidak memberi jawapan
claim-answer = jawapannya, "{ $answer }", bukan yang ditunjukkan oleh langkahnya: langkah itu { $digit ->
        [0] tidak menentukan { $cell }
       *[other] menjadikan { $cell } { $digit }
    }
claim-answer-without-cell = jawapannya, "{ $answer }", tidak menamakan petak dalam grid
claim-mistake-unproved = langkahnya tidak menunjukkan bahawa { $cell } salah
