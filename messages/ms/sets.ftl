### Machine-translated from English, and not yet checked by a native speaker.

named-set = { $name } ialah { $cells } ({ $digits })
    .expert = { $name }={ $cells } {"{"}{ $digits }{"}"}
sets-look = Setiap set ini mempunyai satu calon lebih daripada petaknya, jadi ia menggunakan semua calonnya kecuali satu: { $sets }.
set-holds = Jadi { $cells-count ->
        [1] {""}
       *[other] salah satu daripada
    } { $cells } ialah { $z }, dan petak yang melihat { $cells-count ->
        [1] petak itu
        [2] kedua-duanya
       *[other] semuanya
    } tidak boleh.

technique-wxyz-wing = WXYZ-Wing
    .idea = Empat petak mempunyai empat calon kesemuanya, dan hanya satu calon boleh digunakan dua kali. Tanpanya hanya ada tiga nombor untuk empat petak, jadi salah satu petak mengandunginya.
wxyz-wing =
    .look = { $wing } hanya boleh menjadi { $all }.
    .why = Setiap satu daripada { $once } hanya boleh digunakan sekali di situ, kerana semua tempatnya saling melihat. Itu hanya mengisi tiga daripada empat petak. { set-holds }
    .expert = { $all } di { $wing }, Z={ $z }

technique-als-xz = ALS-XZ
    .idea = Set hampir terkunci (ALS) ialah beberapa petak dalam baris, lajur atau kotak yang mempunyai satu calon lebih daripada petaknya. Apabila dua set tidak boleh kedua-duanya mengandungi sesuatu nombor, salah satunya mengandungi semua nombornya yang lain.
als-xz =
    .look = { sets-look }
    .why = Setiap { $x } dalam A melihat setiap { $x } dalam B, jadi satu set tiada { $x } dan mengandungi semua { symbol } yang lain, termasuk { $z }. { $held }
    .expert = { $sets }, X={ $x }, Z={ $z }
als-double =
    .look = { sets-look }
    .why = Bagi setiap satu daripada { $x }, setiap tempat dalam A melihat setiap tempat dalam B, jadi hanya satu set boleh mengandunginya. Tiada set yang boleh kehilangan kedua-duanya, jadi masing-masing mengambil satu, dan mengandungi semua { symbol } yang lain. Calon dibuang jika ia melihat semua tempat bagi salah satu yang lain itu dalam A atau B, atau semua tempat bagi yang dikongsi dalam kedua-duanya.
    .expert = { $sets }, dipaut berganda oleh { $x }

technique-als-xy-wing = ALS-XY-Wing
    .idea = XY-Wing daripada tiga set hampir terkunci: petak dalam baris, lajur atau kotak yang mempunyai satu calon lebih daripada petaknya. Set yang kehilangan satu nombor mengandungi semua yang lain.

technique-als-chain = Rantai ALS
    .idea = Rantai XY daripada empat atau lebih set hampir terkunci: petak dalam baris, lajur atau kotak yang mempunyai satu calon lebih daripada petaknya. Set yang kehilangan satu nombor mengandungi semua yang lain.
set-hop = { link-number } { $index ->
        [0] Jika { $name } tiada { $lost }, { $to }.
       *[other] Maka { $name } tiada { $lost }, jadi { $to }.
    }
set-chain =
    .look = { sets-look }
    .why = { $hops } Jadi sekurang-kurangnya satu daripada { $end-cells } ialah { $z }, dan petak yang melihat { $end-cells-count ->
        [2] kedua-duanya
       *[other] semuanya
    } tidak boleh.
    .expert = { $chain }

technique-death-blossom = Bunga Maut
    .idea = Cuba setiap calon satu petak. Setiap satunya mengambil satu nombor daripada set petak yang hanya ada satu lebihan, jadi set itu mengandungi semua yang lain. Apabila nombor yang sama terpaksa masuk setiap kali, salah satu set mengandunginya.
death-blossom =
    .look = { $stem } hanya boleh menjadi { $own }. { sets-look }
    .why = { $cases } Petak yang melihat semua tempat itu tidak boleh menjadi { $z }.
    .expert = tangkai { $stem }, { $sets }, { $cases }
petal = Jika { $stem } ialah { $x }, { $name } kehilangan { $x } dan perlukan semua { symbol } yang lain, jadi { $cells-count ->
        [1] { $cells }
       *[other] salah satu daripada { $cells }
    } ialah { $z }.
    .expert = ({ $x }){ $name }

technique-sue-de-coq = Sue de Coq
    .idea = Ambil petak di persilangan baris atau lajur dengan kotak, dan beberapa lagi daripada setiap satunya. Apabila calonnya sama banyak dengan petaknya, dan tiada yang boleh digunakan dua kali, semuanya digunakan.
sue-de-coq =
    .look = { $core }, di persilangan { $line } dengan { $box }, hanya boleh menjadi { $core-digits }. Dalam { $line-kind } itu, { $a } hanya boleh menjadi { $a-digits }. Dalam { $box-kind } itu, { $b } hanya boleh menjadi { $b-digits }.
    .why = { $twice-count ->
        [0] { $count } petak ini mempunyai { $count } { symbol } kesemuanya, dan tiada yang boleh digunakan dua kali, jadi semuanya digunakan.
       *[other] Hanya { $twice } boleh digunakan dua kali, dan itu cukup-cukup untuk { $count } petak ini, jadi semuanya digunakan.
    } Petak itu membekalkan { $in-line } kepada { $line }, dan { $in-box } kepada { $box }.
    .expert = { $core } {"{"}{ $core-digits }{"}"} dengan { $a } {"{"}{ $a-digits }{"}"} dan { $b } {"{"}{ $b-digits }{"}"}
