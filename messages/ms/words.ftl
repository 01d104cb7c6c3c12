### Machine-translated from English, and not yet checked by a native speaker.

list-and = { $rest } dan { $last }
    .expert = { $rest },{ $last }
list-or = { $rest } atau { $last }
    .expert = { $rest }/{ $last }
list-in-words = { $rest } dan { $last }
list-of-clauses = { $rest } dan { $last }
    .expert = { $rest },{ $last }
sentence = { $clause }.
line = {"\u000A"}
symbol = { $symbols ->
        [letters] huruf
        [colours] warna
        [shapes] bentuk
       *[digits] nombor
    }
    .simple = { $symbols ->
        [letters] huruf
        [colours] warna
        [shapes] bentuk
       *[digits] nombor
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
house-kind = { $kind ->
        [row] baris
        [column] lajur
        [region] kawasan
        [diagonal] pepenjuru
       *[box] kotak
    }
house-row = baris { $number }
    .child = { $place ->
        [first] baris paling atas
        [last] baris paling bawah
       *[other] baris ke-{ $number } dari atas
    }
house-column = lajur { $number }
    .child = { $place ->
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
house-region = kawasan { $number }
    .child = kawasan yang bergaris tebal
house-extra = kawasan tambahan { $number }
    .child = kawasan yang bergaris tebal
house-diagonal = { $place ->
        [first] pepenjuru dari kiri atas
       *[other] pepenjuru dari kanan atas
    }

blocker = { $cell }
blocked-by = { $digit } di { $by } menghalang { $cells }.
    .child = { $digit } yang dibulatkan menghalang { $cells-count } petak.
removed-by = { $steps-count ->
        [0] Tanda pensel di { $cells } sudah tiada { $digits }.
       *[other] Langkah { $steps } telah membuang { $digits } dari { $cells }.
    }
blocked-earlier = { removed-by }
    .child = Kita sudah memangkah { $digits } dalam { $cells-count } petak.
leans-on = (Ini berdasarkan langkah { $steps }.)
house-holds = { $house } sudah ada { $digits }
    .child = { $house-kind }nya sudah ada { $digits }
excluded-earlier = { removed-by }
    .child = Kita sudah memangkah { $digits }.

tie-greater = { $a } lebih besar daripada { $b }
    .child = tanda itu menunjukkan yang mana lebih besar
    .expert = { $a }>{ $b }
tie-directed = { $a } melebihi { $b } sebanyak { $value }
    .child = petak di sebelah tanda yang terbuka lebih besar sebanyak { $value }
    .expert = { $a }={ $b }+{ $value }
tie-marked = { $a } dan { $b } { $meanings }
    .child = dua petak berjiran itu { $meanings }
    .expert = { $a },{ $b } { $meanings }
tie-unmarked = tanpa penanda di antaranya, { $a } dan { $b } tidak boleh { $meanings }
    .child = dua petak itu tiada tanda, jadi tidak boleh { $meanings }
    .expert = { $a },{ $b } tidak boleh { $meanings }

result-place = Jadi { $cell } ialah { $digit }.
    .child = Jadi { $digit } masuk di situ!
    .expert = { $cell }={ $digit }
result-remove = Buang { $clauses }.
    .child = Jadi pangkah { $digits } seperti dalam gambar.
    .expert = { $clauses }
removal = { $digits } dari { $cells }
    .expert = { $cells }<>{ $digits }
result-keep = Maka tinggal { $clauses }.
    .expert = { $clauses }
kept = { $choice } sahaja di { $cells }
    .expert = { $cells }={"{"}{ $digits }{"}"}
result-settle = { $shown ->
        [0] Hanya tinggal { $clauses }, jadi isikannya.
       *[other] Isikan { $clauses }.
    }
    .child = Sekarang { $clauses } boleh diisi!
    .expert = { $clauses }
placement = { $digit } di { $cell }
    .child = { $digit }
    .expert = { $cell }={ $digit }
numbered-step = { $number }. { $text }
expert-step = { $basis ->
        [unique] { $name } (andaian satu penyelesaian): { $pattern } => { $result }
        [contradiction] { $name }: { $pattern }
       *[logic] { $name }: { $pattern } => { $result }
    }
term-technique = { $idea }
term-sees = Dua petak saling melihat apabila berada dalam baris, lajur atau kotak yang sama.
term-candidate = Calon bagi sesuatu petak ialah { symbol } yang masih boleh masuk di situ.
