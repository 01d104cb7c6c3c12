### Machine-translated from English, and not yet checked by a native speaker.

technique-unique-missing-candidate = Satu Yang Tiada
    .expert = Petak Terakhir Unit
    .idea = Apabila baris, lajur atau kotak tinggal satu petak kosong, petak itu diisi dengan satu-satunya { symbol } yang tiada.
last-cell =
    .look = { $house } tinggal satu petak kosong.
    .why = Satu-satunya { symbol } yang tiada di situ ialah { $digit }.
    .child-look = Lihat { $house }. Tinggal satu petak kosong. { symbol.simple } apakah yang tiada?
    .child-why = Setiap { $house-kind } ada satu bagi setiap { symbol.simple }, dan yang ini belum ada { $digit }.
    .expert = { $house }

technique-hidden-single = Tunggal Tersembunyi
    .idea = Setiap { symbol } mesti ada dalam setiap baris, lajur dan kotak. Apabila hanya satu petak di situ boleh menerimanya, itulah tempatnya.
hidden-single =
    .look = Di manakah { $digit } boleh masuk dalam { $house }?
    .why = { $blocked-lost-count ->
        [0] { $blocked-by-count ->
            [0] Hanya satu petak di situ kosong.
           *[other] { $digit } di { $blocked-by } menghalang semua petak kosong kecuali { $cell }.
        }
       *[other] { $blocked } Tinggal { $cell } sahaja.
    }
    .child-look = Lihat { $house }. Di manakah { $digit } boleh masuk?
    .child-why = Baris, lajur dan kotak tidak boleh ada dua { $digit }. { $blocked } Tinggal satu petak.
    .expert = { $digit } dalam { $house }

technique-naked-single = Tunggal Nyata
    .idea = Apabila semua { symbol } kecuali satu tidak boleh masuk dalam sesuatu petak, petak itu diisi dengan { symbol } yang tinggal.
naked-single =
    .look = { symbol } manakah yang masih boleh masuk di { $cell }?
    .why = { $excluded } Tinggal { $digit } sahaja.
    .child-look = Lihat petak yang bertanda. { symbol.simple } apakah yang boleh masuk?
    .child-why = { $excluded } Tinggal { $digit } sahaja.
    .expert = { $cell }

technique-pointing = Calon Terkunci Menunjuk
    .idea = Apabila semua tempat bagi satu { symbol } dalam kotak terletak pada satu baris atau lajur, ia mesti di situ, dan tidak di tempat lain pada baris atau lajur itu.

technique-claiming = Calon Terkunci Menuntut
    .idea = Apabila semua tempat bagi satu { symbol } dalam baris atau lajur terletak dalam satu kotak, ia mesti di situ, dan tidak di tempat lain dalam kotak itu.
locked =
    .look = Dalam { $base }, { $locked } hanya boleh masuk di { $places }.
    .why = { $places-count ->
        [2] Kedua-duanya
       *[other] Semuanya
    } berada dalam { $cover }, jadi { $locked } bagi { $cover-kind } itu ialah salah satu daripadanya.
    .child-look = Lihat { $base }. Di manakah { $locked } boleh masuk? Hanya dalam petak yang dibulatkan.
    .child-why = Semuanya juga dalam { $cover }. Salah satunya mesti { $locked }, jadi petak lain dalam { $cover-kind } itu tidak boleh.
    .expert = { $locked } dalam { $base } terkunci dalam { $cover }

technique-direct-pointing = Menunjuk Terus
    .idea = Calon terkunci menunjuk yang terus meninggalkan satu tempat sahaja bagi { symbol } itu dalam kotak lain.

technique-direct-claiming = Menuntut Terus
    .idea = Calon terkunci menuntut yang terus meninggalkan satu tempat sahaja bagi { symbol } itu dalam baris atau lajur lain.
direct-locked =
    .look = Dalam { $base }, { $locked } hanya boleh masuk di { $places }. Jadi di manakah tempatnya dalam { $house }?
    .why = Petak-petak itu berada dalam { $cover }, jadi petak lain dalam { $cover-kind } itu bukan { $locked }. Dalam { $house }, tinggal { $cell } sahaja.
    .expert = { $locked } dalam { $base } terkunci dalam { $cover }, tinggal satu tempat dalam { $house }

technique-naked-pair = Pasangan Nyata
    .idea = Apabila dua petak dalam baris, lajur atau kotak hanya mempunyai dua calon yang sama, kedua-dua calon itu habis digunakan di situ.

technique-naked-triple = Tiga Serangkai Nyata
    .idea = Apabila tiga petak dalam baris, lajur atau kotak hanya mempunyai tiga calon kesemuanya, ketiga-tiganya habis digunakan di situ.

technique-naked-quad = Empat Serangkai Nyata
    .idea = Apabila empat petak dalam baris, lajur atau kotak hanya mempunyai empat calon kesemuanya, keempat-empatnya habis digunakan di situ.
naked-subset =
    .look = Dalam { $house }, { $cells } hanya boleh menjadi { $choice }.
    .why = Setiap satu perlukan { symbol } yang berlainan, jadi { $digits } habis digunakan, dan petak lain dalam { $house-kind } itu tidak boleh memilikinya.
    .child-look = Lihat { $house }. Apakah yang boleh masuk dalam { $cells }? Hanya { $choice }.
    .child-why = Setiap petak perlukan satu, jadi { $digits } habis digunakan. Petak lain dalam { $house-kind } itu tidak boleh memilikinya.
    .expert = { $digits } di { $cells } ({ $house })

technique-hidden-pair = Pasangan Tersembunyi
    .idea = Apabila dua { symbol } hanya tinggal dua petak yang sama dalam baris, lajur atau kotak, petak-petak itu tidak muat yang lain.

technique-hidden-triple = Tiga Serangkai Tersembunyi
    .idea = Apabila tiga { symbol } hanya tinggal tiga petak kesemuanya dalam baris, lajur atau kotak, petak-petak itu tidak muat yang lain.

technique-hidden-quad = Empat Serangkai Tersembunyi
    .idea = Apabila empat { symbol } hanya tinggal empat petak kesemuanya dalam baris, lajur atau kotak, petak-petak itu tidak muat yang lain.
hidden-subset =
    .look = Dalam { $house }, { symbol } { $digits } hanya boleh masuk di { $cells }.
    .why = Setiap satu perlukan satu petak, jadi petak-petak itu penuh dan tidak muat yang lain.
    .child-look = Lihat { $house }. Di manakah { $digits } boleh masuk? Hanya dalam { $cells }.
    .child-why = Setiap satu perlukan satu petak, jadi petak-petak itu penuh. Yang lain tidak muat.
    .expert = { $digits } di { $cells } ({ $house })

technique-direct-hidden-pair = Pasangan Tersembunyi Terus
    .idea = Pasangan tersembunyi yang terus meninggalkan satu tempat sahaja bagi { symbol } lain dalam baris, lajur atau kotak yang sama.

technique-direct-hidden-triple = Tiga Serangkai Tersembunyi Terus
    .idea = Tiga serangkai tersembunyi yang terus meninggalkan satu tempat sahaja bagi { symbol } lain dalam baris, lajur atau kotak yang sama.
direct-hidden =
    .look = Dalam { $house }, { symbol } { $digits } hanya boleh masuk di { $cells }.
    .why = Petak-petak itu penuh, jadi { $digit } tinggal satu tempat dalam { $house-kind } itu.
    .expert = { $digits } di { $cells }, tinggal satu tempat dalam { $house }

technique-x-wing = X-Wing
    .idea = Apabila tempat bagi satu { symbol } dalam dua baris terletak pada dua lajur yang sama, baris-baris itu membekalkannya kepada kedua-dua lajur. Baris dan lajur juga boleh ditukar ganti.

technique-swordfish = Ikan Todak
    .idea = Apabila tempat bagi satu { symbol } dalam tiga baris terletak dalam tiga lajur, baris-baris itu membekalkannya kepada ketiga-tiga lajur. Baris dan lajur juga boleh ditukar ganti.

technique-jellyfish = Ubur-ubur
    .idea = Apabila tempat bagi satu { symbol } dalam empat baris terletak dalam empat lajur, baris-baris itu membekalkannya kepada keempat-empat lajur. Baris dan lajur juga boleh ditukar ganti.
fish =
    .look = Dalam { $bases }, { $fish } hanya boleh masuk dalam { $covers }.
    .why = Setiap { $bases-kind } ini perlukan { $fish }, dan tidak boleh berkongsi { $covers-kind }. Jadi setiap { $covers-kind } itu mendapat { $fish } daripadanya, dan tidak boleh ada yang lain.
    .child-look = Lihat { $bases-count } { $bases-kind } yang bergaris tebal. Di manakah { $fish } boleh masuk? Hanya dalam petak yang dibulatkan.
    .child-why = Semuanya dalam { $covers-count } { $covers-kind } sahaja, jadi setiap satunya mendapat { $fish } daripada bulatan itu. Tidak boleh ada yang kedua.
    .expert = { $fish } dalam { $bases } / { $covers }

technique-xy-wing = XY-Wing
    .idea = Satu petak dengan dua calon melihat dua lagi petak seperti itu. Mana-mana pilihan memaksa { symbol } yang sama masuk ke salah satunya.
xy-wing =
    .look = { $pivot } ialah { $x } atau { $y }. Ia melihat { $first }, iaitu { $x } atau { $z }, dan { $second }, iaitu { $y } atau { $z }.
    .why = Jika { $pivot } ialah { $x }, { $first } ialah { $z }. Jika { $y }, { $second } ialah { $z }. Dalam kedua-dua kes, petak yang melihat { $first } dan { $second } tidak boleh menjadi { $z }.
    .expert = { $x }{ $y } di { $pivot }, { $x }{ $z } di { $first }, { $y }{ $z } di { $second }

technique-xyz-wing = XYZ-Wing
    .idea = Satu petak dengan tiga calon melihat dua petak yang masing-masing mempunyai dua daripadanya. Setiap pilihan meletakkan { symbol } yang dikongsi dalam salah satu daripada tiga petak itu.
xyz-wing =
    .look = { $pivot } ialah { $x }, { $y } atau { $z }. Ia melihat { $first }, iaitu { $x } atau { $z }, dan { $second }, iaitu { $y } atau { $z }.
    .why = Jika { $pivot } ialah { $x }, { $first } ialah { $z }. Jika { $y }, { $second } ialah { $z }. Jika tidak, ia sendiri ialah { $z }. Jadi petak yang melihat ketiga-tiganya tidak boleh menjadi { $z }.
    .expert = { $x }{ $y }{ $z } di { $pivot }, { $x }{ $z } di { $first }, { $y }{ $z } di { $second }

technique-aligned-pair-exclusion = Penyingkiran Pasangan Sejajar
    .idea = Dua petak tidak boleh diisi dengan cara yang mengambil kedua-dua calon petak yang melihat kedua-duanya.

technique-aligned-triplet-exclusion = Penyingkiran Tiga Serangkai Sejajar
    .idea = Tiga petak tidak boleh diisi dengan cara yang mengambil semua calon petak yang melihat ketiga-tiganya.
aligned-exclusion =
    .look = Cuba { $tried } di { $target }, bersama setiap cara mengisi { $others }.
    .why = { $cases-count ->
        [0] Setiap cara mengulang satu { symbol }.
       *[other] Setiap cara yang tidak mengulang { symbol } mengambil semua calon petak yang melihatnya: { $cases }.
    }
    .expert = { $target } dengan { $others }, disingkirkan oleh { $witnesses }
aligned-case = dengan { $filling }, tiada yang tinggal untuk { $witness }

technique-contradiction = Percanggahan
    .idea = Fakta yang tidak mungkin benar semuanya menunjukkan bahawa teka-teki itu tiada penyelesaian.
clash =
    .look = { $cells } kedua-duanya { $twice }, dan kedua-duanya dalam { $house }.
    .why = Satu { $house-kind } hanya boleh ada setiap { symbol } sekali, jadi ini mustahil.
    .child-look = Lihat { $house }. Nampakkah kamu dua { $twice }?
    .child-why = Satu { $house-kind } hanya boleh ada satu. Jadi ini tidak betul.
    .expert = { $twice } dua kali dalam { $house }: { $cells }
sign-cycle =
    .look = Tanda-tanda itu membentuk satu pusingan: { $cycle-falling }.
    .why = Itu menjadikan { $first } lebih besar daripada dirinya, dan ini mustahil.
    .child-look = Ikut tanda-tanda di sekeliling petak yang bertanda. Ke manakah kamu sampai?
    .child-why = Kembali ke permulaan, dan semakin kecil setiap langkah. Nombor tidak boleh lebih kecil daripada dirinya!
    .expert = { $cycle-falling }
broken-mark =
    .look = Teka-teki ini menyatakan bahawa { $tie }.
    .why = Tetapi { $a } hanya boleh menjadi { $a-options } dan { $b } hanya { $b-options }, jadi ini mustahil.
    .child-look = Lihat dua petak yang bertanda. Tandanya: { $tie }. Bolehkah begitu?
    .child-why = Satu hanya boleh { $a-options }, dan satu lagi hanya { $b-options }. Jadi ini tidak betul.
    .expert = { $tie }, tetapi { $a }={ $a-options } dan { $b }={ $b-options }
empty-cell =
    .look = { symbol } manakah yang masih boleh masuk di { $empty }?
    .why = { $excluded } Tiada yang tinggal, jadi ini mustahil.
    .child-look = Lihat petak yang bertanda. { symbol.simple } apakah yang boleh masuk?
    .child-why = { $excluded } Tiada yang tinggal! Jadi ini tidak betul.
    .expert = { $empty } tiada calon
homeless-digit =
    .look = Di manakah { $homeless } boleh masuk dalam { $house }?
    .why = { $blocked } Tiada tempat yang tinggal, jadi ini mustahil.
    .child-look = Lihat { $house }. Di manakah { $homeless } boleh masuk?
    .child-why = { $blocked } Tiada petak yang tinggal! Jadi ini tidak betul.
    .expert = { $homeless } tiada tempat dalam { $house }
