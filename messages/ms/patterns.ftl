### Machine-translated from English, and not yet checked by a native speaker.

technique-skyscraper = Pencakar Langit
    .idea = Sesuatu nombor hanya ada dua tempat dalam setiap satu daripada dua baris, dan satu daripada setiap baris berkongsi lajur. Maka salah satu daripada dua yang lain mengandunginya. Baris dan lajur juga boleh ditukar ganti.

technique-two-string-kite = Layang-layang Dua Tali
    .idea = Sesuatu nombor hanya ada dua tempat dalam satu baris dan dua dalam satu lajur, dan satu daripada setiapnya berkongsi kotak. Maka salah satu daripada dua yang lain mengandunginya.

technique-turbot-fish = Ikan Turbot
    .idea = Sesuatu nombor hanya ada dua tempat dalam setiap satu daripada dua baris, lajur atau kotak, dan satu daripada setiapnya tidak boleh mengandunginya serentak. Maka salah satu daripada dua yang lain mengandunginya.
    .differs = Pencakar Langit dan Layang-layang Dua Tali juga Ikan Turbot, dan dicuba dahulu dengan nama masing-masing.
turbot =
    .look = Dalam { $one }, { $x } hanya boleh masuk di { $a } atau { $b }. Dalam { $two }, ia hanya boleh masuk di { $c } atau { $d }.
    .why = { $b } dan { $c } berkongsi { $joint }, jadi tidak boleh kedua-duanya { $x }. Maka { $a } atau { $d } ialah { $x }, dan petak yang melihat kedua-duanya tidak boleh.
    .expert = { $chain }

technique-empty-rectangle = Segi Empat Kosong
    .idea = Apabila tempat bagi satu nombor dalam kotak terletak pada satu baris dan satu lajur, menghalangnya daripada yang satu memaksanya masuk ke yang lain.
empty-rectangle =
    .look = Dalam { $box }, setiap tempat bagi { $x } terletak pada { $entry } atau { $exit }. Dalam { $line }, { $x } hanya boleh masuk di { $near } atau { $far }.
    .why = Jika { $near } ialah { $x }, { $x } bagi { $box-kind } itu tidak boleh berada pada { $entry }, jadi ia pada { $exit }. Jika tidak, { $far } ialah { $x }. Dalam kedua-dua kes, petak { $exit } di luar { $box-kind } itu yang melihat { $far } tidak boleh menjadi { $x }.
    .expert = { $chain }

technique-w-wing = W-Wing
    .idea = Dua petak mempunyai dua calon yang sama. Jika kedua-duanya tidak boleh mengambil calon yang satu serentak, sekurang-kurangnya satu petak mengambil calon yang lain.
w-wing =
    .look = { $one } dan { $two } masing-masing hanya boleh menjadi { $pair }. Dalam { $house }, { $x } hanya boleh masuk di { $a } atau { $b }.
    .why = Jika { $a } ialah { $x }, { $one } ialah { $z }. Jika { $b } ialah { $x }, { $two } ialah { $z }. Dalam kedua-dua kes, petak yang melihat { $one } dan { $two } tidak boleh menjadi { $z }.
    .expert = { $chain }

technique-finned-x-wing = X-Wing Bersirip
    .idea = Tempat bagi satu nombor dalam dua baris terletak pada dua lajur (X-Wing), kecuali satu dua tempat tambahan: siripnya. Cuba dengan nombor itu pada sirip, dan tanpanya.

technique-finned-swordfish = Ikan Todak Bersirip
    .idea = Ikan Todak dengan beberapa tempat tambahan, iaitu sirip. Sama ada sirip mengandungi nombor itu atau Ikan Todak itu benar, jadi calon yang tersingkir dalam kedua-dua kes boleh dibuang.

technique-finned-jellyfish = Ubur-ubur Bersirip
    .idea = Ubur-ubur dengan beberapa tempat tambahan, iaitu sirip. Sama ada sirip mengandungi nombor itu atau Ubur-ubur itu benar, jadi calon yang tersingkir dalam kedua-dua kes boleh dibuang.

technique-sashimi-x-wing = X-Wing Sashimi
    .idea = X-Wing Bersirip yang hilang satu bucu: tanpa tempat tambahannya, iaitu sirip, satu garis tinggal satu tempat sahaja. Hujahnya sama.

technique-sashimi-swordfish = Ikan Todak Sashimi
    .idea = Ikan Todak Bersirip yang satu garisnya tinggal satu tempat sahaja tanpa tempat tambahannya, iaitu sirip. Hujahnya sama.

technique-sashimi-jellyfish = Ubur-ubur Sashimi
    .idea = Ubur-ubur Bersirip yang satu garisnya tinggal satu tempat sahaja tanpa tempat tambahannya, iaitu sirip. Hujahnya sama.
finned-fish =
    .look = Dalam { $bases }, { $fish } hanya boleh masuk dalam { $covers }, atau di { $fins } (sirip).
    .why = Jika { $fins-count ->
        [1] sirip itu
       *[other] satu sirip
    } ialah { $fish }, ia menghalang setiap petak yang dilihatnya. Jika tidak, { $bases-kind } itu membekalkan { $fish } kepada setiap { $covers-kind } tersebut, dan petak lain di situ bukan { $fish }. Petak yang terhalang dalam setiap kes tidak boleh menjadi { $fish }.
    .expert = { $fish } dalam { $bases } / { $covers }, sirip { $fins }

technique-remote-pair = Pasangan Jauh
    .idea = Di sepanjang laluan petak yang mempunyai dua calon yang sama, dengan setiap petak melihat yang berikutnya, dua nombor itu berselang-seli.
remote-pair =
    .look = { $path } masing-masing hanya boleh menjadi { $pair }, dan setiap satu melihat yang berikutnya.
    .why = Jadi dua { symbol } itu berselang-seli: { $odd } mengandungi yang satu, dan { $even } yang lain. Petak yang melihat satu daripada setiap kumpulan tidak boleh menjadi mana-mananya.
    .expert = { $pair } di { $path }
colour-groups = Dalam { $houses }, { $x } masing-masing hanya ada dua tempat. Warnakan dua tempat itu berlainan setiap kali: { $a } mendapat warna A, dan { $b } warna B.
more-colour-groups = Buat begitu juga dalam { $more-houses }: { $c } mendapat warna C, dan { $d } warna D.

technique-simple-colouring = Pewarnaan Mudah
    .idea = Apabila sesuatu nombor hanya ada dua tempat dalam baris, lajur atau kotak, berikan warna bertentangan, dan teruskan dari setiap satu. Satu warna mengandungi nombor itu di semua tempat, dan warna yang lain tidak langsung.
colour-trap =
    .look = { colour-groups }
    .why = Sama ada setiap A ialah { $x }, atau setiap B. Jadi petak yang melihat kedua-dua warna tidak boleh menjadi { $x }: { $target } melihat { $sees-a } (A) dan { $sees-b } (B).
    .expert = perangkap pada { $x }, ({ $a }) / ({ $b })
colour-wrap =
    .look = { colour-groups }
    .why = Sama ada setiap A ialah { $x }, atau tiada satu pun. Tetapi { $meeting } kedua-duanya A dan saling melihat, jadi tiada satu pun.
    .expert = lilitan pada { $x }, ({ $a }) / ({ $b }), { $meeting } bercanggah

technique-multi-colouring = Pewarnaan Berganda
    .idea = Warnakan dua rangkaian berasingan bagi satu nombor, setiap satu dengan dua warnanya sendiri. Warna yang saling melihat tidak boleh kedua-duanya mengandungi nombor itu.
colours-trap =
    .look = { colour-groups } { more-colour-groups }
    .why = { $meeting } saling melihat, jadi A dan C tidak boleh kedua-duanya { $x }. Maka setiap B ialah { $x }, atau setiap D. Petak yang melihat kedua-dua warna itu tidak boleh menjadi { $x }.
    .expert = { $x } di ({ $a }) / ({ $b }) dan ({ $c }) / ({ $d }), bertemu di { $meeting }
colours-wrap =
    .look = { colour-groups } { more-colour-groups }
    .why = Sama ada setiap C ialah { $x }, atau setiap D. Tetapi A melihat C ({ $meeting }) dan juga D ({ $other-meeting }). Jadi tiada A yang menjadi { $x }.
    .expert = { $x } di ({ $a }) / ({ $b }), yang pertama melihat kedua-dua ({ $c }) / ({ $d })

technique-3d-medusa = Medusa 3D
    .idea = Pewarnaan merentasi nombor. Antara dua calon yang berselang, tepat satu adalah benar, jadi satu warna benar di semua tempat, dan yang lain tidak langsung.
medusa-colours = Berikan warna bertentangan kepada dua calon sesuatu petak, dan kepada dua tempat bagi satu { symbol } dalam baris, lajur atau kotak.{ line }Warna A: { $a }.{ line }Warna B: { $b }.{ line }
medusa-clash =
    .look = { medusa-colours }
    .why = { $clash } kedua-duanya A, dan tidak boleh benar serentak. Jadi setiap A salah, dan setiap B benar.
    .expert = A={ $a } / B={ $b }, { $clash } bercanggah
medusa-trap =
    .look = { medusa-colours }
    .why = Sama ada setiap A benar, atau setiap B. { $traps }
    .expert = A={ $a } / B={ $b }
medusa-trapped = { $target } dihalang oleh { $a } (A), dan juga oleh { $b } (B).

technique-siamese-fish = Ikan Kembar
    .idea = Baris, atau lajur, yang sama boleh dibaca sebagai ikan bersirip dalam dua cara, setiap satu dengan siripnya sendiri. Setiap bacaan membuang calonnya sendiri.
siamese-fish =
    .look = Lihat tempat bagi { $fish } dalam { $bases }. Kecuali satu sirip ialah { $fish }, setiap { $bases-kind } itu membekalkannya kepada satu { $covers-kind }.
    .why = { $halves }
    .expert = { $fish } dalam { $bases } / { $halves }
siamese-half = Semuanya dalam { $covers } kecuali { $fins }, jadi { $targets } tidak boleh menjadi { $fish }: petak itu berada dalam { $covers-kind } tersebut dan melihat { $fins-count ->
        [1] sirip itu
       *[other] semua sirip itu
    }.
    .expert = { $covers } sirip { $fins }

technique-franken-fish = Ikan Franken
    .idea = Ikan yang sebahagian baris atau lajurnya diganti dengan kotak. Apabila tempat bagi satu nombor dalam tiga unit terletak dalam tiga unit lain, tiga yang pertama membekalkannya kepada semua yang lain.
franken-fish =
    .look = Dalam { $bases }, { $fish } hanya boleh masuk dalam { $covers }{ $fins-count ->
        [0] .
       *[other] , atau di { $fins } (sirip).
    }
    .why = Tiada tempat itu yang berada dalam dua daripada { $bases }, jadi { $fish } muncul { $bases-count } kali di situ. { $fins-count ->
        [0] Itulah { $fish } bagi { $covers }, yang tidak boleh ada yang lain.
       *[other] Jika satu sirip ialah { $fish }, ia menghalang setiap petak yang dilihatnya. Jika tidak, itulah { $fish } bagi { $covers }, yang tidak boleh ada yang lain. Petak yang terhalang dalam setiap kes tidak boleh menjadi { $fish }.
    }
    .expert = { $fish } dalam { $bases } / { $covers }{ $fins-count ->
        [0] {""}
       *[other] , sirip { $fins }
    }
