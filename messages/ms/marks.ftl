### Machine-translated from English, and not yet checked by a native speaker.

mark-difference = berbeza sebanyak { $value }
    .child = berbeza sebanyak { $value }
mark-ratio = { $value ->
        [2] berpasangan dengan satu dua kali yang lain
       *[other] berpasangan dengan satu { $value } kali yang lain
    }
    .expert = bernisbah { $value }
mark-sum = berjumlah { $value }
mark-greater = menurun
mark-whisper = berbeza sekurang-kurangnya { $value }
    .child = berbeza sekurang-kurangnya { $value }
mark-palindrome = berkembar pada palindrom
    .child = mesti sama
    .expert = sama

technique-difference-pair = Pasangan Beza
    .idea = Sesuatu beza hanya membenarkan pasangan nombor tertentu. Nombor dibuang apabila petak yang satu lagi sudah tiada pasangan untuknya.

technique-ratio-pair = Pasangan Nisbah
    .idea = Nisbah, seperti titik hitam untuk "satu dua kali yang lain", hanya membenarkan pasangan nombor tertentu. Nombor yang tiada dalam mana-mana pasangan yang tinggal dibuang.

technique-sum-pair = Pasangan Jumlah
    .idea = Jumlah, seperti X untuk 10 atau V untuk 5, hanya membenarkan pasangan nombor tertentu. Nombor yang tiada dalam mana-mana pasangan yang tinggal dibuang.

technique-unmarked-pair = Pasangan Tanpa Penanda
    .idea = Apabila semua penanda yang mungkin sudah dilukis, ketiadaan penanda juga satu petunjuk: jiran itu tidak boleh mengandungi pasangan yang sepatutnya ditanda.
pair-from-digit =
    .look = { $a } ialah { $known }, manakala { $tie }.
    .why = { $sums-count ->
        [0] Itu membenarkan { $partners } di { $b }.
       *[other] Itu membenarkan { $partners } di { $b } ({ $sums }).
    } { $excluded }
    .child-look = Lihat { $known } dan jiran kosongnya. Tandanya: { $tie }. Apakah jirannya?
    .child-why = { $sums-count ->
        [0] Ia boleh menjadi { $partners }.
       *[other] { $sums }. Ia boleh menjadi { $partners }.
    } { $excluded }
    .expert = { $tie }, { $a }={ $known }
arithmetic = { $left } { $sign ->
        [plus] +
        [times] ×
        [divided] ÷
       *[minus] −
    } { $right } = { $result }
pair-place =
    .look = { $tie }. Pasangan nombor manakah yang masih boleh masuk?
    .why = { $a } boleh menjadi { $a-options }, dan { $b } boleh menjadi { $b-options }. Antaranya, { $pairs-count ->
        [1] satu-satunya pasangan yang sesuai ialah { $pairs } ({ $a } dahulu).
       *[other] pasangan yang sesuai ialah { $pairs } ({ $a } dahulu).
    }
    .child-look = Lihat dua petak yang bertanda. Tandanya: { $tie }. Pasangan manakah yang sesuai?
    .child-why = Satu petak boleh menjadi { $a-options }. Satu lagi boleh menjadi { $b-options }. Hanya { $pairs } yang sesuai.
    .expert = { $tie }: { $pairs }
pair-eliminate =
    .look = { $tie }.
    .why = { $partnerless }
    .part = { $tie }. { $partnerless }
    .child-look = Lihat dua petak yang bertanda. Tandanya: { $tie }. Pasangan manakah yang sesuai?
    .child-why = Hanya { $pairs }, dibaca ke kanan atau ke bawah. Nombor tanpa pasangan mesti dibuang.
    .expert = { $tie }: { $pairs }
partnerless-needs = { $needed-count ->
        [0] Tiada nombor yang sepadan dengan { $lost } di { $cell }.
       *[other] Untuk { $cell } menjadi { $lost }, { $other } perlu menjadi { $needed }, dan itu tidak boleh.
    }
partnerless-leaves = { $other } ialah { $options }, { $left-count ->
        [0] jadi tiada yang tinggal untuk { $cell }.
       *[other] jadi { $cell } ialah { $left }.
    }
partnerless-unmarked = { $other } ialah { $options }, jadi { $cell } bukan { $lost }.
marks-in-turn =
    .name = Mengikut Penanda
    .look = Ikut penanda dari petak ke petak.
    .why = { $parts }
    .child-look = Lihat petak yang bertanda dan tanda di antaranya. Pasangan manakah yang sesuai?
    .child-why = Nombor boleh tinggal hanya jika pasangannya ada dalam petak sebelah.
    .expert = { $parts }
mark-name = { $kind ->
        [ratio] { $value ->
            [2] titik hitam
           *[other] nisbah { $value }
        }
        [sum] jumlah { $value }
        [whisper] garis bisikan
       *[difference] beza { $value }
    }
partnerless =
    .name = Nombor Tanpa Pasangan
    .look = Lihat setiap { mark-name }. { $kind ->
        [ratio] Dua petaknya { mark-ratio }
        [sum] Dua petaknya { mark-sum }
        [whisper] Jiran padanya { mark-whisper }
       *[difference] Dua petaknya { mark-difference }
    }.
    .why = { $most ->
        [0] Tiada nombor lain dari 1 hingga { $size } yang sepadan begitu dengan { $any }.
       *[other] Itu hanya mungkin dengan { $kept }.
    }
    .result = { $most ->
        [0] Jadi tiada { mark-name } yang mengandungi { $any }: buang nombor itu
       *[other] Buang semua nombor lain
    } { $kind ->
        [whisper] dari setiap petak pada garis itu.
       *[other] dari petak di kedua-dua belah setiap penanda.
    }
    .child-look = Lihat petak yang bertanda dan tandanya. Adakah { $any } mempunyai pasangan?
    .child-why = Tiada nombor yang sesuai di sebelah { $any } di situ.
    .expert = tiada { mark-name } mengandungi { $any }

technique-mark-single = Tunggal Penanda
    .idea = Nombor tidak boleh masuk di sebelah penanda jika petak di seberangnya tidak boleh mengandungi pasangannya. Kadang-kadang nombor itu tinggal satu tempat dalam baris, lajur atau kotak.
mark-single =
    .look = Di manakah { $digit } boleh masuk dalam { $house }?
    .why = { $blocked } { $marks } Tinggal { $cell }.
    .child-look = Lihat { $house }. Di manakah { $digit } boleh masuk?
    .child-why = { $blocked } Di sebelah tanda yang tebal ia tiada pasangan. Tinggal satu petak.
    .expert = { $digit } dalam { $house }, tiada pasangan di { $marks }
no-partner = Bukan di { $here }: { $tie }, tetapi { $partners-count ->
        [0] tiada nombor yang sepadan dengan { $wanted } di situ.
       *[other] { $there } tidak boleh menjadi { $partners }.
    }
    .expert = { $here }

technique-required-digit = Nombor Wajib
    .idea = Apabila setiap pasangan yang masih dibenarkan oleh penanda mengandungi nombor yang sama, salah satu daripada dua petak itu mengandunginya, jadi petak yang melihat kedua-duanya tidak boleh.
required-digit =
    .look = { $tie }. Kedua-duanya hanya boleh mengandungi { $pairs }.
    .why = { $pairs-count ->
        [1] Itu menggunakan { $required }
       *[other] Setiap pasangan mengandungi { $required }
    }, jadi petak yang melihat kedua-duanya tidak boleh memiliki { $required-count ->
        [1] nombor itu
       *[other] mana-mana satunya
    }.
    .expert = { $tie }: { $pairs }, sentiasa dengan { $required }

technique-blocked-pair = Pasangan Terhalang
    .idea = Pasangan yang sesuai dengan penandanya masih boleh menjadi mustahil, kerana kesannya pada petak lain dalam baris, lajur atau kotaknya.
blocked-pair =
    .look = { $tie }. Itu membenarkan { $pairs } ({ $a } dahulu). Adakah setiap satunya memberi ruang kepada petak lain?
    .why = { $reasons } Calon yang tiada dalam mana-mana pasangan yang tinggal mesti dibuang.
    .expert = { $tie }: { $pairs }; { $reasons }
pair-empties = Menggunakan { $pair } akan menghabiskan calon { $emptied }.
    .expert = { $pair } mengosongkan { $emptied }
pair-leaves-out = Dalam { $house }, { $needed } hanya boleh masuk di dua petak ini, jadi pasangan itu mesti mengandunginya.
    .expert = { $needed } diperlukan dalam { $house }

technique-mark-run = Deretan Penanda
    .idea = Penanda yang berderet saling mengehadkan. Senaraikan cara mengisi seluruh deretan tanpa ulangan; calon yang tidak digunakan oleh mana-mana cara mesti dibuang.
filling-list = { $amount ->
        [few] { $fillings-count ->
            [0] Tiada cara yang sesuai.
            [1] Hanya satu cara yang sesuai: { $fillings }.
           *[other] Hanya ini yang sesuai: { $fillings }.
        }
       *[many] Caranya terlalu banyak untuk disenaraikan, jadi cuba setiap calon: ada yang tidak dapat dilengkapkan.
    }
filling-notation = { $amount ->
        [few] { $cells } = { $fillings }
       *[many] { $cells }
    }
mark-run =
    .look = Penanda menghubungkan { $cells }. Bagaimanakah petak itu boleh diisi, mengikut susunan itu, tanpa ulangan?
    .why = { filling-list }
    .expert = { filling-notation }
mark-run-digit =
    .look = { mark-run.look }
    .why = { filling-list } Setiap cara meletakkan { $required } di { $holders-count ->
        [1] { $holders }, jadi petak yang melihatnya
       *[other] salah satu daripada { $holders }, jadi petak yang melihat semuanya
    } tidak boleh menjadi { $required }.
    .expert = { filling-notation }, sentiasa dengan { $required }
mark-walk =
    .name = Menyusuri Penanda
    .look = Dalam { $house }, penanda menghubungkan { $cells }. Cuba setiap calon { $start } dan susuri penanda itu, tanpa ulangan.
    .why = { filling-list }
    .child-look = Lihat petak yang bertanda dalam { $house }. Cuba satu nombor dalam petak pertama, dan ikut tanda-tandanya. Sampaikah kamu ke hujung?
    .child-why = Hanya { $fillings } yang sesuai.
    .expert = { filling-notation }
mark-walk-offsets =
    .name = { mark-walk.name }
    .look = Dalam { $house }, penanda menghubungkan { $cells }. Namakan yang terkecil, { $lowest }, sebagai x.
    .why = Susuri penanda itu: { $terms }.{ line }Supaya x + { $span } muat, x { $most ->
        [1] ialah 1.
       *[other] paling besar { $most }{ $ruled-out ->
            [0] .
           *[other] , dan hanya dengan x = { $starts } setiap petak mendapat salah satu calonnya.
        }
    } Jadi mengikut susunan, nombornya ialah { $fillings }.
    .child-look = { mark-walk.child-look }
    .child-why = { mark-walk.child-why }
    .expert = { filling-notation }
offset = { $cell } ialah x + { $offset }

technique-knock-on = Kesan Berantai
    .idea = Sesuatu nombor mengehadkan petak di seberang tanda dan penandanya, dan petak itu mengehadkan jirannya pula. Jika akhirnya ada petak tanpa calon, atau nombor tanpa tempat, nombor pertama itu salah.

technique-wider-knock-on = Kesan Berantai Luas
    .idea = Sesuatu nombor juga mengehadkan petak yang dilihatnya, dan seterusnya penanda, garis dan jumlah pada petak itu. Jika selepas beberapa kesan ada petak tanpa calon, atau nombor tanpa tempat, nombor pertama itu salah.
knock-on =
    .look = Apakah kesan { $tried } di { $here } pada jirannya?
    .why = { $losses } { $ending }
    .expert = { $here }={ $tried } memberi { $losses }, { $ending }
knock-across = { $tie }, jadi { $results }.
    .expert = { $results }
knock-result = { $left-count ->
        [0] tiada yang sesuai di { $cell }
       *[other] { $cell } akan menjadi { $left }
    }
    .expert = { $cell }={"{"}{ $left }{"}"}
knock-seen = { $cells } melihat { $from }, jadi akan kehilangan { $lost }{ $only-count ->
        [0] .
       *[other] , dan { $only }.
    }
    .expert = { $cells }<>{ $lost }
knock-empties = { $cell } akan kehabisan calon.
    .expert = { $cell } kehabisan calon
knock-leaves-out = { $house } akan tiada tempat untuk { $needed }, yang hanya boleh masuk di { $places }.
    .expert = { $house } tanpa { $needed }

technique-house-fillings = Isian Yang Mungkin
    .idea = Senaraikan cara mengisi seluruh kotak, baris atau lajur yang mematuhi semua tanda dan penanda di dalamnya. Calon yang tidak digunakan oleh mana-mana cara mesti dibuang.
house-fillings =
    .look = Bagaimanakah petak kosong dalam { $house } ({ $cells }) boleh diisi supaya setiap tanda dan penanda di antaranya dipatuhi?
    .why = { filling-list }
    .expert = { $house }: { filling-notation }

technique-parity = Ganjil Genap
    .idea = Beza dan jumlah menentukan petak mana yang boleh ganjil, dan setiap baris, lajur atau kotak memerlukan bilangan nombor ganjil yang tetap.
parity =
    .look = { $house } masih perlukan { $needed } nombor ganjil.
    .why = { $shares-count ->
        [0] Petak lain di situ tidak boleh ganjil
        [1] { $shares }
       *[other] { $shares }, yang menjadikannya { $bound ->
            [most] paling banyak { $total }
            [least] sekurang-kurangnya { $total }
            [never] apa-apa selain { $total }
           *[exactly] { $total }
        }
    }, jadi { $odd-count ->
        [0] { parity-even }
       *[other] { $odd } mesti ganjil{ $even-count ->
            [0] {""}
           *[other] {" "}dan { $even } genap
        }
    }.
    .expert = { $house } perlukan { $needed } ganjil
parity-even = { $even } mesti genap
parity-pairs = { $pairs ->
        [1] pasangan pada penanda ganjil mengambil satu
       *[other] { $pairs } pasangan pada penanda ganjil masing-masing mengambil satu
    }
parity-share = { $cells } mengambil { $ways ->
        [1] { $least }
       *[other] { $least } atau { $most }
    }
