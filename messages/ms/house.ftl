### Machine-translated from English, and not yet checked by a native speaker.

house-learnt = Dipelajari daripada { $puzzles } teka-teki, dengan "{ $column }" dibaca sebagai { $kind ->
        [labels] label
        [minutes] masa (nombor tanpa unit ialah minit)
       *[seconds] masa (nombor tanpa unit ialah saat)
    }.
house-left-out = Ditinggalkan: { $counts }.
house-blank = { $count } yang kosong dalam lajur itu
house-ungraded = { $count } yang tiada gred penuh
house-unusable = { $count } yang selnya tidak dapat digunakan

house-labels = Skalanya, dari yang termudah. Teka-teki mendapat label pertama yang hadnya dipatuhi
house-limits = had
house-max-effort = usaha hingga { $most }
house-max-rating = skor hingga { $most }
house-max-blanks = hingga { $most } petak kosong
house-the-rest = selebihnya
house-times = Skalanya, bagi tiga daripada teka-teki ini
house-quick = yang cepat
house-middling = yang sederhana
house-slow = yang lambat
house-effort = usaha { $effort }

house-accuracy = Ketepatan pada teka-teki yang tidak dipelajarinya (pengesahan silang { $folds } lipatan)
house-interval = (selang 95% { $low } hingga { $high })
house-right = label yang betul
house-baseline-label = garis dasar: sentiasa "{ $label }"
house-within-one = label yang betul atau yang bersebelahan
house-confusion = Label anda (baris), dan label yang diberinya (lajur)
house-error = ralat median
house-baseline-error = garis dasar: satu masa untuk semua
house-correlation = korelasi pangkat
house-inside = masa dalam julat minitnya
house-inside-built-in = masa dalam julat minit biasa

house-no-better = skala ini tidak jelas lebih baik daripada garis dasar; ia perlukan lebih banyak teka-teki, atau
    lajur itu mengikut sesuatu yang tidak diukur oleh whydoku
house-mixed-sizes = gridnya pelbagai saiz, dan usaha bertambah dengan saiz; satu skala bagi setiap saiz mungkin lebih baik
house-odd-unit = masa ini jauh daripada masa yang biasa diambil, jadi semak unitnya; hamparan membaca 5:30 sebagai
    lima jam setengah
house-rare-labels = label ini ditinggalkan, kerana setiap satunya ada kurang daripada { $least } teka-teki: { $labels }
house-not-times = sel ini ditinggalkan, kerana bukan masa seperti 312, 5:12 atau 1:05:12: { $cells }
house-too-few = skala perlukan sekurang-kurangnya { $least } teka-teki yang sah dengan label atau masa di bawah
    "{ $column }"; yang ada { $found }
house-one-label = setiap teka-teki ada { $label } di bawah "{ $column }"; skala perlukan sekurang-kurangnya dua label
house-few-labels = skala perlukan dua label yang masing-masing ada { $least } teka-teki atau lebih, tetapi "{ $column }" tidak memilikinya
house-many-labels = "{ $column }" ada { $count } label berlainan, sedangkan had skala ialah { $most }; betulkah lajurnya?
house-one-time = setiap teka-teki ada masa yang sama di bawah "{ $column }", jadi tiada apa untuk dipelajari
