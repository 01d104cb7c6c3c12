### Malay (Bahasa Melayu), for the child's voice.
### Machine-translated, and not checked by a native speaker. A step with no message here is told in English.

list-and = { $rest } dan { $last }
list-or = { $rest } atau { $last }
symbol = { $symbols ->
        [letters] huruf
        [colours] warna
        [shapes] bentuk
       *[digits] nombor
    }
kind = { $house-kind ->
        [row] baris
        [column] lajur
        [region] kawasan
        [diagonal] pepenjuru
       *[box] kotak
    }
colour-red = merah
colour-green = hijau
colour-blue = biru
colour-yellow = kuning
colour-purple = ungu
colour-orange = jingga
colour-pink = merah jambu
colour-turquoise = firus
colour-white = putih
shape-circle = bulatan
shape-triangle = segi tiga
shape-square = segi empat
shape-star = bintang
shape-diamond = berlian
shape-heart = hati
shape-cross = palang
shape-moon = bulan
shape-hexagon = heksagon

marked-cells = { $count ->
        [1] petak yang bertanda
       *[other] { $count } petak yang bertanda
    }
house-row = { $place ->
        [first] baris paling atas
        [last] baris paling bawah
       *[other] baris ke-{ $number } dari atas
    }
house-column = { $place ->
        [first] lajur paling kiri
        [last] lajur paling kanan
       *[other] lajur ke-{ $number } dari kiri
    }
house-rows = baris { $numbers }
house-columns = lajur { $numbers }
house-box = { $place ->
        [top-left] kotak kiri atas
        [top-middle] kotak tengah atas
        [top-right] kotak kanan atas
        [middle-left] kotak kiri tengah
        [middle-middle] kotak tengah
        [middle-right] kotak kanan tengah
        [bottom-left] kotak kiri bawah
        [bottom-middle] kotak tengah bawah
        [bottom-right] kotak kanan bawah
       *[other] kotak ke-{ $number }
    }
house-region = kawasan yang bergaris tebal
house-diagonal = { $place ->
        [first] pepenjuru dari kiri atas
       *[other] pepenjuru dari kanan atas
    }

blocked-by = { $digit } yang dibulatkan menghalang { $cells-count } petak.
blocked-earlier = Kita sudah memangkah { $digits } dalam { $cells-count } petak.
house-holds = { kind }nya sudah ada { $digits }
excluded-earlier = Kita sudah memangkah { $digits }.
tie-greater = tanda itu menunjukkan yang mana lebih besar
tie-directed = petak di sebelah tanda yang terbuka lebih besar sebanyak { $value }
tie-marked = dua petak berjiran itu { $meanings }
tie-unmarked = dua petak itu tiada tanda, jadi tidak boleh { $meanings }
mark-difference = berbeza sebanyak { $value }
mark-ratio = bernisbah 1 kepada { $value }
mark-sum = berjumlah { $value }
result-place = Jadi { $digit } masuk di situ!
result-settle = Sekarang { $clauses } boleh diisi!
placement = { $digit }
result-remove = Jadi pangkah { $digits } seperti dalam gambar.

technique-unique-missing-candidate = Satu Yang Tiada
technique-hidden-single = Tunggal Tersembunyi
technique-naked-single = Tunggal Nyata
technique-pointing = Calon Terkunci
technique-claiming = Calon Terkunci
technique-naked-pair = Pasangan Nyata
technique-naked-triple = Tiga Serangkai Nyata
technique-naked-quad = Empat Serangkai Nyata
technique-hidden-pair = Pasangan Tersembunyi
technique-hidden-triple = Tiga Serangkai Tersembunyi
technique-hidden-quad = Empat Serangkai Tersembunyi
technique-minimal-cell = Petak Terkecil
technique-maximal-cell = Petak Terbesar
technique-difference-pair = Pasangan Beza
technique-trial = Cuba Dahulu
technique-contradiction = Percanggahan

last-cell =
    .child-look = Lihat { $house }. Tinggal satu petak kosong. { symbol } apakah yang tiada?
    .child-why = Setiap { kind } ada satu bagi setiap { symbol }, dan yang ini belum ada { $digit }.
hidden-single =
    .child-look = Lihat { $house }. Di manakah { $digit } boleh masuk?
    .child-why = Baris, lajur dan kotak tidak boleh ada dua { $digit }. { $blocked } Tinggal satu petak.
naked-single =
    .child-look = Lihat petak yang bertanda. { symbol } apakah yang boleh masuk?
    .child-why = { $excluded } Tinggal { $digit } sahaja.
locked =
    .child-look = Lihat { $base }. Di manakah { $locked } boleh masuk? Hanya dalam petak yang dibulatkan.
    .child-why = Semuanya juga dalam { $cover }. Salah satunya mesti { $locked }, jadi petak lain di situ tidak boleh.
naked-subset =
    .child-look = Lihat { $house }. Apakah yang boleh masuk dalam { $cells }? Hanya { $choice }.
    .child-why = Setiap petak perlukan satu, jadi { $digits } habis digunakan. Petak lain dalam { kind } itu tidak boleh memilikinya.
hidden-subset =
    .child-look = Lihat { $house }. Di manakah { $digits } boleh masuk? Hanya dalam { $cells }.
    .child-why = Setiap satu perlukan satu petak, jadi petak-petak itu penuh. Yang lain tidak muat.
fish =
    .child-look = Lihat { $bases }. Di manakah { $fish } boleh masuk? Hanya dalam petak yang dibulatkan.
    .child-why = Semuanya dalam { $covers }, jadi setiap satunya mendapat { $fish } daripada bulatan itu. Tidak boleh ada yang kedua.
trial =
    .child-look = Mari kita cuba { $tried } dalam petak yang bertanda. Apakah yang berlaku?
    .child-why = Ikut anak panah. Setiap anak panah padat menunjukkan { symbol } yang mesti diisi seterusnya. Akhirnya Peraturan Satu dilanggar, jadi cubaan itu salah.

end-words =
    .extreme = { $end ->
        [high] terbesar
       *[low] terkecil
    }
    .nearer = { $end ->
        [high] lebih besar
       *[low] lebih kecil
    }
    .further = { $end ->
        [high] lebih kecil
       *[low] lebih besar
    }
extreme-cell =
    .child-look = Lihat { $house }. Nombor { end-words.extreme } yang tiada ialah { $digit }. Petak manakah yang tidak { end-words.further } daripada jiran kosongnya?
    .child-why = { $extreme-count ->
        [1] Hanya petak yang bertanda.
       *[other] { $extreme }. { $blocked } Tinggal satu.
    }
extreme-cell-beside =
    .child-look = Lihat { $house }. Nombor { end-words.extreme } yang tiada ialah { $digit }. Di manakah tanda-tanda membenarkannya masuk?
    .child-why = Jiran yang { end-words.nearer } mesti boleh menjadi { end-words.nearer } daripada { $digit }. { $blocked } Tinggal satu petak.
sign-place =
    .child-look = Lihat { $house }. Di manakah { $wanted } boleh masuk?
    .child-why = { $blocked } Cuba dalam petak lain: tanda yang tebal menjadi salah. Tinggal satu petak.
sign-squeeze =
    .child-look = Lihat petak yang bertanda dan tanda tebalnya. Nombor apakah yang sesuai?
    .child-why = Hanya { $between }. { $excluded }
pair-from-digit =
    .child-look = Lihat { $known } dan jiran kosongnya. Tandanya: { $tie }. Apakah jirannya?
    .child-why = Ia boleh menjadi { $partners }. { $excluded }
pair-place =
    .child-look = Lihat dua petak yang bertanda. Tandanya: { $tie }. Pasangan manakah yang sesuai?
    .child-why = Hanya { $pairs }.
pair-eliminate =
    .child-look = Lihat dua petak yang bertanda. Tandanya: { $tie }. Pasangan manakah yang sesuai?
    .child-why = Hanya { $pairs }. Nombor tanpa pasangan mesti dibuang.
mark-single =
    .child-look = Lihat { $house }. Di manakah { $digit } boleh masuk?
    .child-why = { $blocked } Di sebelah tanda yang tebal ia tiada pasangan. Tinggal satu petak.

clash =
    .child-look = Lihat { $house }. Nampakkah kamu dua { $twice }?
    .child-why = Satu { kind } hanya boleh ada satu. Jadi ini tidak betul.
sign-cycle =
    .child-look = Ikut tanda-tanda di sekeliling petak yang bertanda. Ke manakah kamu sampai?
    .child-why = Kembali ke permulaan, dan semakin kecil setiap langkah. Nombor tidak boleh lebih kecil daripada dirinya!
broken-mark =
    .child-look = Lihat dua petak yang bertanda. Tandanya: { $tie }. Bolehkah begitu?
    .child-why = Satu hanya boleh { $a-options }, dan satu lagi hanya { $b-options }. Jadi ini tidak betul.
empty-cell =
    .child-look = Lihat petak yang bertanda. { symbol } apakah yang boleh masuk?
    .child-why = { $excluded } Tiada yang tinggal! Jadi ini tidak betul.
homeless-digit =
    .child-look = Lihat { $house }. Di manakah { $homeless } boleh masuk?
    .child-why = { $blocked } Tiada petak yang tinggal! Jadi ini tidak betul.

verdict-solved = Siap! Setiap baris, lajur dan kotak ada satu bagi setiap { symbol }. (Terjemahan mesin; machine-translated.)
verdict-no-solution = Teka-teki ini tiada jawapan. Semak sama ada ia disalin dengan betul.
verdict-multiple-solutions = Teka-teki ini ada lebih daripada satu jawapan. Inilah dua daripadanya.
child-place = petak di baris { $row }, lajur { $column }
answer-is = Jadi { child-place } ialah { $digit }.
answer-given = { child-place } ialah { $digit }. Ia sudah ada dari awal.
answer-other = Jadi { child-place } ialah { $value }, bukan { $digit }.
answer-seen = { $house } sudah ada { $digit }, dan hanya boleh ada satu. Jadi { child-place } bukan { $digit }.
answer-is-not = Jadi { child-place } bukan { $digit }.
mistake-entry = Alamak! Di baris { $row }, lajur { $column }, { $digit } tidak betul.
mistake-rubbed-out = Alamak! Di baris { $row }, lajur { $column }, kamu memangkah { symbol } yang betul.
hint-look = Lihat { $house }.
hint-technique = { $id ->
        [unique-missing-candidate] Ia hampir penuh. Ingat Peraturan Satu: setiap baris, lajur dan kotak ada satu bagi setiap { symbol }.
        [hidden-single] Satu { symbol } hanya ada satu petak di situ. Ingat Peraturan Satu: tiada yang boleh berulang.
        [naked-single] Satu petak di situ hanya boleh menerima satu { symbol }. Semak baris, lajur dan kotaknya.
        [minimal-cell] Gunakan tanda untuk mencari tempat nombor terkecil yang tiada.
        [maximal-cell] Gunakan tanda untuk mencari tempat nombor terbesar yang tiada.
        [difference-pair] Gunakan tanda di antara dua petak. Nombor manakah yang berbeza sebanyak itu?
       *[other] Cari sesuatu yang boleh kamu pangkah.
    }
hint-solved = Siap! Setiap baris, lajur dan kotak ada satu bagi setiap { symbol }.

## Ringkasan

summary-singles =
    .child = { $blanks ->
        [0] Semuanya sudah siap!
       *[other] Ada { $blanks } petak untuk diisi. Kita isi satu demi satu.
    }
summary-flows =
    .child = Petunjuk-petunjuk itu sudah cukup untuk kita.
summary-sticks =
    .child = Ia menjadi susah apabila tinggal { $left } petak.
summary-moves =
    .child = Selepas itu kita perlu memangkah beberapa pilihan.
summary-stuck =
    .child = Kita boleh mengisi { $placed } daripada { $blanks } petak. Yang lain terlalu susah buat masa ini.
summary-no-solution =
    .child = Teka-teki ini ada kesilapan. Mari kita cari.
summary-multiple-solutions =
    .child = Teka-teki ini ada lebih daripada satu jawapan. Mari lihat petak mana yang pasti.
why-is-long =
    .child = Petak itu susah. { $easier-steps ->
        [0] {""}
       *[other] Cuba { child-place } dahulu.
    }
