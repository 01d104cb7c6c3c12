### Machine-translated from English, and not yet checked by a native speaker.

picture = Gambar
the-puzzle = Teka-teki
solve-result = Hasil
one-solution = Satu penyelesaian
another-solution = Penyelesaian lain
title-several = Teka-teki, langkah demi langkah
hint-title = Petunjuk
hint-finishes = {"["}Selepas ini hanya langkah asas diperlukan.]
legend-terminal = =5 diisi   -5 dibuang   (5) [5] punca   {"{5}"} calon akhir   _ lihat sini   × tersingkir
legend-cages = ¹⁵ jumlah sangkar   ╏ sangkar melintas ke kotak sebelah
picture-innie = dlm
picture-outie = luar
legend-shading = { $sort ->
        [even] □ genap
        [odd] ○ ganjil
       *[house] ░ kawasan tambahan
    }
aloud-row = Baris { $number }: { $digits }.
aloud-blank = kosong
stepper-steps = Langkah-langkah
stepper-place = Langkah
stepper-back = Undur
stepper-next = Seterusnya
stepper-try = Biar saya cuba setiap langkah dahulu
stepper-reveal = Tunjukkan langkah
stepper-print = Cetak
stepper-how = Gunakan butang, kekunci anak panah atau leretan untuk bergerak antara langkah.
stepper-puzzle = Teka-teki { $id }
stepper-step = Langkah { $number } daripada { $count }
stepper-before = Grid sebelum langkah ini
sheet-name = Nama
sheet-date = Tarikh
sheet-page = Halaman { $number } daripada { $count }
puzzle-id = id { $id }
see-page = { $sort ->
        [puzzle] hlm. { $page }
        [hint] Petunjuk hlm. { $page }
        [answer] Jawapan hlm. { $page }
       *[part] { $page }
    }
see-place = { $sort ->
        [hint] Petunjuk
        [answer] Jawapan
       *[puzzle] Teka-teki
    }
catalogue-title = Teknik
catalogue-introduction =
    Teknik dalam saluran `teach` disenaraikan dahulu, mengikut urutannya. Skornya ialah skor bagi bentuk termudah
    teknik itu.
catalogue-column = { $column ->
        [id] id
        [name] nama
        [technique] teknik
        [family] keluarga
        [rating] skor
        [pipelines] saluran
       *[idea] idea
    }
catalogue-entry = { $name } ({ $id }; skor dari { $rating }; dalam { $pipelines })
no-such-step = tiada langkah { $number }; penerangan ini ada { $count }
paper-unknown =
    “{ $text }” bukan saiz kertas; berikan a4, a5, b5 atau letter, atau lebar dan tinggi dari { $least } hingga
    { $most } inci, seperti 6x9 atau 148x210mm
pdf-failed = PDF tidak dapat dibuat: { $cause }
pdf-empty-page = ada halaman yang tiada luas
run-in-brief = { $steps ->
        [1] Langkah { $first }
       *[other] Langkah { $first } hingga { $last }
    }: { $filled ->
        [0] hanya membuang calon
       *[other] { $filled } petak diisi
    } ({ $names }).
    .child = { $filled ->
        [0] Seterusnya kita memotong beberapa pilihan.
       *[other] Seterusnya kita boleh mengisi { $filled } petak.
    }
stepper-between = Dalam perjalanan
