### Machine-translated from English, and not yet checked by a native speaker.

summary-headline = { $headline }.
    .child = {""}
summary-grade = Teka-teki ini bertahap { $bound ->
        [0] { level-name }, dengan skor { $rating }
       *[other] { level-name } atau lebih sukar, dengan skor sekurang-kurangnya { $rating }
    }{ $scale ->
        [0] .
       *[other] {" "}pada skala Sudoku Explainer (langkah tersukarnya di situ dinamakan { $hardest }).
    }
    .child = {""}
summary-singles = { $blanks ->
        [0] Grid sudah penuh.
       *[other] Ia tidak pernah buntu: setiap { symbol } boleh terus diisi, tanpa tanda pensel.
    }
    .child = { $blanks ->
        [0] Semuanya sudah siap!
        [1] Ada satu petak untuk diisi.
       *[other] Ada { $blanks } petak untuk diisi. Kita isi satu demi satu.
    }
summary-flows = Ia hanya memerlukan teknik asas dan bacaan biasa petunjuknya.
    .child = Petunjuk-petunjuk itu sudah cukup untuk kita.
summary-sticks = { $placed ->
        [0] Ia buntu dari awal, dengan { $left } petak kosong.
       *[other] Ia buntu selepas { $placed } { symbol }, dengan { $left } petak kosong.
    }
    .child = Ia menjadi susah apabila tinggal { $left } petak.
summary-moves = { $count ->
        [1] Satu langkah utama merungkainya
       *[other] { $count } langkah utama merungkainya
    }: { $moves }.
    .child = Selepas itu kita perlu memangkah beberapa pilihan.
summary-move-removes = langkah { $number } ({ $name }) membuang { $digits-count ->
        [1] { $digits }
        [2] { $digits }
       *[other] calon
    } dari { $count ->
        [1] { $cells }
       *[other] { $count } petak
    }
summary-move-places = langkah { $number } ({ $name }) { $count ->
        [1] meletakkan { $digits } di { $cells }
       *[other] mengisi { $count } petak
    }
summary-moves-of = { $name } { $count ->
        [1] dalam langkah { $numbers }
        [2] dalam langkah { $numbers }
        [3] dalam langkah { $numbers }
       *[other] { $count } kali, mulai langkah { $first }
    }
summary-other-techniques = Langkah lain menggunakan { $names }.
    .child = {""}
summary-techniques = Langkah-langkahnya menggunakan { $names }.
    .child = {""}
summary-stuck = Teknik yang dibenarkan mengisi { $placed } daripada { $blanks } petak kosongnya, kemudian buntu.
    .child = Kita boleh mengisi { $placed } daripada { $blanks } petak. Yang lain terlalu susah buat masa ini.
summary-timed-out = Had masa tiba ketika { $placed } daripada { $blanks } petak kosong sudah diisi.
summary-no-solution = Teka-teki ini tiada penyelesaian. { $steps ->
        [0] {""}
       *[other] Langkah { $steps } menunjukkan percanggahannya.
    }
    .child = Teka-teki ini ada kesilapan. Mari kita cari.
summary-multiple-solutions = Teka-teki ini ada lebih daripada satu penyelesaian. Langkah-langkahnya mengisi { $placed } daripada { $blanks } petak kosong, yang sama dalam semua penyelesaian.
    .child = Teka-teki ini ada lebih daripada satu jawapan. Mari lihat petak mana yang pasti.

why-is-long = Jalan ke { $cell } agak panjang: { $steps } langkah. { $easier-steps ->
        [0] Tiada petak lain yang jauh lebih mudah.
       *[other] { $easier } lebih mudah: { $easier-steps } langkah sudah cukup.
    }
    .child = Petak itu susah. { $easier-steps ->
        [0] {""}
       *[other] Cuba { child-place } dahulu.
    }
