### Machine-translated from English, and not yet checked by a native speaker.

run-of-singles = Tunggal: { $placements }
verdict-solved = Selesai dalam { $steps } langkah. Inilah satu-satunya penyelesaian. (Terjemahan mesin; machine-translated.)
    .child = Siap! Setiap baris, lajur dan kotak ada satu bagi setiap { symbol.simple }. (Terjemahan mesin; machine-translated.)
verdict-stuck = Buntu: tiada teknik yang dibenarkan boleh digunakan di sini. Teka-teki ini memang ada satu penyelesaian.
verdict-timed-out = Had masa tiba sebelum teka-teki selesai.
verdict-no-solution = Teka-teki ini tiada jawapan. Semak sama ada ia disalin dengan betul.
verdict-multiple-solutions = Teka-teki ini ada lebih daripada satu jawapan{ $steps ->
        [0] .
       *[other] , jadi hanya langkah di atas yang pasti.
    } Dua jawapan ini berbeza dalam { $count } petak: { $cells }.
grade-line = Tahap: { level-name }{ $bound ->
        [yes] {" "}atau lebih sukar. Skor: sekurang-kurangnya
       *[no] . Skor:
    } { $rating } ({ $hardest }).
title-named = Teka-teki { $id }, langkah demi langkah
title-unnamed = Sudoku, langkah demi langkah

child-place = petak di baris { $row }, lajur { $column }
child-answered = { $naming ->
        [pointed] petak itu
       *[placed] { child-place }
    }
answer-is = { $cell } ialah { $digit }.
    .child = Jadi { child-answered } ialah { $digit }.
answer-given = { $cell } ialah { $digit }: itu sudah diberi.
    .child = { child-answered } ialah { $digit }. Ia sudah ada dari awal.
answer-other = { $cell } tidak boleh menjadi { $digit }, kerana nilainya { $value }.
    .child = Jadi { child-answered } ialah { $value }, bukan { $digit }.
answer-seen = { $cell } tidak boleh menjadi { $digit }, kerana { $house } sudah ada { $digit } di { $peer }.
    .child = { $house } sudah ada { $digit }, dan hanya boleh ada satu. Jadi { child-answered } bukan { $digit }.
answer-is-not = { $cell } tidak boleh menjadi { $digit }.
    .child = Jadi { child-answered } bukan { $digit }.

mistake-entry = { $digit } di { $cell } salah.
    .child = Alamak! { $digit } yang ada tanda soal itu tidak betul.
mistake-rubbed-out = Tanda pensel di { $cell } sudah kehilangan { symbol } yang sepatutnya di situ.
    .child = Alamak! Di petak yang ditanda, kamu memangkah { symbol.simple } yang betul.
hint-look = Lihat { $house }.
hint-technique = Teknik: { $name }. { $idea }
    .expert = { $name }.
    .child = { $id ->
        [unique-missing-candidate] Ia hampir penuh. Ingat Peraturan Satu: setiap baris, lajur dan kotak ada satu bagi setiap { symbol.simple }.
        [hidden-single] Satu { symbol.simple } hanya ada satu petak di situ. Ingat Peraturan Satu: tiada yang boleh berulang.
        [naked-single] Satu petak di situ hanya boleh menerima satu { symbol.simple }. Semak baris, lajur dan kotaknya.
        [minimal-cell] Gunakan tanda untuk mencari tempat nombor terkecil yang tiada.
        [maximal-cell] Gunakan tanda untuk mencari tempat nombor terbesar yang tiada.
        [difference-pair] Gunakan tanda di antara dua petak. Nombor manakah yang berbeza sebanyak itu?
       *[other] Cari sesuatu yang boleh kamu pangkah.
    }
hint-all = { $count ->
        [1] Ada satu langkah yang boleh dibuat.
       *[other] Ada { $count } langkah yang boleh dibuat, yang paling berguna dahulu.
    } { $finishing ->
        [0] Tiada satu pun yang menyelesaikan teka-teki ini dengan sendirinya.
        [1] Selepas yang pertama, teknik asas menyelesaikan teka-teki ini.
       *[other] Selepas mana-mana daripada { $finishing } yang pertama, teknik asas menyelesaikan teka-teki ini.
    }
hint-solved = Teka-teki ini selesai, dan setiap isian betul.
    .child = Siap! Setiap baris, lajur dan kotak ada satu bagi setiap { symbol.simple }.
hint-stuck = Tiada teknik yang dibenarkan boleh digunakan di sini.
hint-timed-out = Had masa tiba sebelum petunjuk ditemui.
hint-no-solution = Teka-teki ini tiada jawapan, jadi tiada petunjuk. Semak sama ada ia disalin dengan betul; penerangan penuh menunjukkan kesilapannya.
hint-multiple-solutions = Teka-teki ini ada lebih daripada satu jawapan, jadi tiada petunjuk yang pasti. Semak sama ada nombor yang diberi atau penanda tertinggal.

trial =
    .look = { forcing.look }
    .why = { forcing.why }
    .expert = { forcing.expert }
    .child-look = Mari kita anggap { $tried } dalam segi empat kecil itu betul. Apakah yang berlaku?
    .child-why = Maka setiap { symbol.simple } yang dibulatkan mesti masuk juga. Tetapi lihat hujung anak panah putus-putus: { $ending }! Itu tidak boleh.
