### Machine-translated from English, and not yet checked by a native speaker.

technique-whisper-pair = Pasangan Bisikan
    .idea = Jiran pada garis bisikan mesti jauh berbeza. Sesuatu nombor dibuang apabila petak sebelahnya tiada calon yang cukup jauh.

technique-palindrome-twins = Kembar Palindrom
    .idea = Dua petak yang sama jauh dari hujung palindrom mengandungi nombor yang sama, jadi setiap satu hanya menyimpan calon yang ada pada kedua-duanya.
twin-copy =
    .look = Lihat { $digit } di { $twin }, pada garis palindrom.
    .why = Garis itu dibaca sama dari kedua-dua hujung, dan kembarnya ialah { $cell }.
    .child-look = Lihat { $digit } pada garis yang bertanda.
    .child-why = Garis itu dibaca sama dari kedua-dua hujung.
    .expert = kembar { $twin }

technique-whisper-sides = Tinggi dan Rendah
    .idea = Pada garis bisikan, dua nombor rendah terlalu dekat, begitu juga dua nombor tinggi. Jadi petaknya rendah dan tinggi berselang-seli.
whisper-side = { $side ->
        [high] tinggi
       *[low] rendah
    }
whisper-sides =
    .look = Lihat { $clue }. Adakah petaknya yang sudah diketahui rendah atau tinggi?
    .why = Jiran padanya berbeza sekurang-kurangnya { $gap }, jadi satu rendah ({ $lows }) dan yang berikutnya tinggi ({ $highs }). { $start } adalah { whisper-side }. Jadi { $high-count ->
        [0] {""}
       *[other] { $high } mesti tinggi{ $low-count ->
            [0] .
           *[other] , dan
        }
    } { $low-count ->
        [0] {""}
       *[other] { $low } mesti rendah.
    }
    .expert = { $clue }, { $start } { whisper-side }

technique-sandwich-ends = Hujung Sandwic
    .idea = Jumlah sandwic menentukan berapa petak boleh berada di antara nombor terkecil dengan terbesar dalam baris atau lajurnya, dan seterusnya tempat kedua-duanya.

technique-sandwich-filling = Inti Sandwic
    .idea = Apabila hujung sandwic tinggal sedikit tempat, petak di antaranya membentuk jumlahnya seperti sangkar, dan petak di luar membentuk bakinya.
sandwich-look = Dalam { $house }, petak di antara 1 dengan { $top } berjumlah { $sum }.
sandwich-ends =
    .look = { sandwich-look } Di manakah kedua-dua nombor itu boleh berada?
    .why = Itu { $choices ->
        [0] { $most ->
            [0] tidak memerlukan petak, jadi kedua-duanya bersebelahan
            [1] memerlukan satu petak
           *[other] memerlukan { $most } petak
        }
        [1] memerlukan { $fewest } atau { $most } petak
       *[other] memerlukan { $fewest } hingga { $most } petak
    }. { $placings-count ->
        [0] Dari sesetengah petak, tiada petak lain pada jarak itu yang boleh menjadi hujung kedua dengan inti yang sesuai.
       *[other] Dengan calon yang ada, kedua-dua hujung hanya boleh berada di { $placings }.
    }
    .expert = { $sum } dalam { $house }{ $placings-count ->
        [0] {""}
       *[other] , hujung { $placings }
    }
sandwich-placing = { $ends }
sandwich-filling =
    .look = { sandwich-look } Apakah nombornya?
    .why = { $side ->
        [outside] Petak di luar kedua-duanya berjumlah { $outside }.
       *[inside] {""}
    } { $placings } Tiada calon lain yang sesuai dengan { $placings-count ->
        [1] cara itu.
       *[other] mana-mana cara ini.
    }
    .expert = { $sum } dalam { $house }, { $placings }
sandwich-case = Dengan hujung di { $ends }{ $inside-count ->
        [0] {""}
       *[other] , intinya ialah { $inside }
    }{ $outside-count ->
        [0] .
       *[other] , dan petak di luar ialah { $outside }.
    }
    .expert = hujung { $ends } { $inside }
broken-sandwich =
    .look = { sandwich-look }
    .why = Di mana pun kedua-duanya diletakkan, petak lain tidak dapat membentuk jumlah itu, jadi ini mustahil.
    .expert = { $sum } dalam { $house } tidak dapat dipenuhi

technique-law-of-leftovers = Hukum Lebihan
    .idea = Apabila beberapa baris atau lajur Sudoku susun suai hampir sama dengan sebilangan kawasan, petak yang tidak diliputi kawasan itu mengandungi nombor yang sama dengan petak yang terjulur keluar.
law-of-leftovers =
    .look = Bandingkan { $lines } dengan { $regions }.
    .why = Petaknya sama, cuma { $lines-kind } itu mempunyai { $innies } sebagai ganti { $outies }. Jadi kedua-dua kumpulan itu mengandungi nombor yang sama. Tiada { $absent } di { $lacking }, jadi tiada juga di { $others }.
    .expert = { $lines } = { $regions }: { $innies } sepadan dengan { $outies }
