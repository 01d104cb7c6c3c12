### Machine-translated from English, and not yet checked by a native speaker.

end-words =
    .extreme = { $end ->
        [high] terbesar
       *[low] terkecil
    }
    .child-extreme = { $end ->
        [high] terbesar
       *[low] terkecil
    }
    .cell = { $end ->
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
    .child-nearer = { $end ->
        [high] lebih besar
       *[low] lebih kecil
    }
    .bound = { $end ->
        [high] paling besar
       *[low] sekurang-kurangnya
    }
    .sign = { $end ->
        [high] <
       *[low] >
    }

technique-minimal-cell = Petak Terkecil
    .idea = Nombor terkecil yang masih diperlukan oleh sebuah kotak tidak boleh lebih besar daripada jiran kosong dalam kotak itu. Jadi ia masuk di petak terkecil, iaitu yang lebih kecil daripada semua jiran itu; baris dan lajur menentukan yang mana.

technique-maximal-cell = Petak Terbesar
    .idea = Nombor terbesar yang masih diperlukan oleh sebuah kotak tidak boleh lebih kecil daripada jiran kosong dalam kotak itu. Jadi ia masuk di petak terbesar, iaitu yang lebih besar daripada semua jiran itu; baris dan lajur menentukan yang mana.
extreme-cell =
    .look = { $digit } ialah nombor { end-words.extreme } yang tiada dalam { $house }, jadi ia perlukan petak { end-words.cell }: yang tidak { end-words.further } daripada mana-mana jiran kosong di situ.
    .why = { $extreme-count ->
        [1] Satu-satunya ialah { $extreme }.
       *[other] Petak itu ialah { $extreme }. { $blocked }
    }
    .child-look = Lihat { $house }. Nombor { end-words.child-extreme } yang tiada ialah { $digit }. Tanda menunjuk ke nombor yang lebih kecil. Petak manakah yang { end-words.child-nearer } daripada semua jiran kosongnya?
    .child-why = { $extreme-count ->
        [1] Hanya petak yang bertanda.
       *[other] Ada { $extreme-count } petak yang bertanda. { $blocked } Tinggal satu.
    }
    .expert = { $digit } dalam { $house }, { end-words.cell } { $extreme }
extreme-cell-beside =
    .look = { $digit } ialah nombor { end-words.extreme } yang tiada dalam { $house }. Petak manakah yang dibenarkan oleh tanda-tanda?
    .why = Tanda menghalang beberapa petak: { $signs }. { $blocked } Tinggal { $free }.
    .child-look = Lihat { $house }. Nombor { end-words.child-extreme } yang tiada ialah { $digit }. Di manakah tanda-tanda membenarkannya masuk?
    .child-why = Jiran yang { end-words.child-nearer } mesti boleh menjadi { end-words.child-nearer } daripada { $digit }. { $blocked } Tinggal satu petak.
    .expert = { $digit } dalam { $house }, bukan di { $signs }
sign-obstacle = { $here } mesti { end-words.further } daripada { $state ->
        [any] { $there }
        [filled] { $value } di { $there }
       *[empty] { $there }, yang { end-words.bound } { $wanted }
    }
    .expert = { $here }{ end-words.sign }{ $there }
sign-comparison = { $here } { end-words.sign } { $there }
    .expert = { $here }{ end-words.sign }{ $there }
sign-obstacles = { $comparisons }, dan { $state ->
        [any] { $wanted } tidak mungkin { end-words.further } daripada apa-apa
       *[other] tiada petak yang { end-words.nearer } itu boleh { $end ->
            [high] melebihi
           *[low] kurang daripada
        } { $wanted }
    }
    .expert = { $comparisons }
signs-rule-out = { $blocked } Tanda menghalang { $blocked-count ->
        [0] beberapa petak
       *[other] beberapa lagi
    }: { $signs }.

technique-sign-single = Tunggal Tanda
    .idea = Tanda menghalang nombor daripada sesuatu petak apabila jirannya sudah tiada calon yang cukup kecil, atau cukup besar. Kadang-kadang nombor itu tinggal satu tempat, atau petak itu tinggal satu nombor.
sign-place =
    .look = Di manakah { $wanted } boleh masuk dalam { $house }?
    .why = { signs-rule-out } Tinggal { $free }.
    .child-look = Lihat { $house }. Di manakah { $wanted } boleh masuk?
    .child-why = { $blocked } Cuba dalam petak lain: tanda yang tebal menjadi salah. Tinggal satu petak.
    .expert = { $wanted } dalam { $house }, bukan di { $signs }
sign-squeeze =
    .look = Nombor manakah yang dibenarkan oleh tanda-tanda di { $cell }?
    .why = Baca tandanya: { $signs }. Tinggal { $between }. { $excluded }
    .child-look = Lihat petak yang bertanda dan tanda tebalnya. Nombor apakah yang sesuai?
    .child-why = Hanya { $between }. { $excluded }
    .expert = { $signs }

technique-sign-pointing = Calon Terkunci Tanda
    .idea = Apabila semua tempat yang ditinggalkan oleh tanda bagi sesuatu nombor berkongsi baris, lajur atau kotak kedua, nombor itu tidak boleh masuk di tempat lain di situ.
sign-pointing =
    .look = Di manakah { $wanted } boleh masuk dalam { $house }?
    .why = { signs-rule-out } Tinggal { $free }, semuanya dalam { $cover }, jadi { $wanted } bagi { $cover-kind } itu ialah salah satu daripadanya.
    .expert = { $wanted } dalam { $house } terkunci dalam { $cover } oleh { $signs }

technique-sign-count = Mengira Tanda
    .idea = Ikut tanda dari satu petak dan kira petak dalam baris, lajur atau kotaknya yang mesti lebih besar. Petak-petak itu perlukan nombor lebih besar sebanyak itu, dan ini mengehadkan petak tadi. Begitu juga bagi petak yang lebih kecil.
sign-count =
    .look = Ikut tanda dari { $here }: { $beyond-count } petak kosong dalam { $house } adalah { end-words.nearer }, iaitu { $beyond }.
    .why = Petak itu perlukan { $beyond-count } nombor berlainan, jadi { $here } bukan salah satu daripada { $beyond-count } nombor { end-words.extreme } yang masih diperlukan oleh { $house-kind } itu ({ $taken }).
    .part = Dalam { $house }, { $beyond } { $beyond-count ->
        [2] kedua-duanya
       *[other] semuanya
    } { end-words.nearer } daripada { $here }. Petak itu perlukan { $beyond-count } nombor berlainan, jadi { $here } tidak boleh menjadi { $barred }.
    .expert = { $here }{ end-words.sign }{ $beyond } dalam { $house }

technique-sign-run = Deretan Tanda
    .idea = Di sepanjang deretan tanda, atau termometer, setiap petak mesti melepasi petak sebelumnya. Jadi had bagi satu petak turut mengehadkan yang berikutnya.
sign-run =
    .look = { $drawn ->
        [thermo] Ikut termometer:
       *[sign] Baca tandanya:
    } { sign-run.signs }.
    .why = { $bounds }{ $limit-count ->
        [0] , jadi tiada yang tinggal untuk { $here }.
       *[other] , jadi { $here } { end-words.bound } { $limit }.
    }
    .part = { sign-run.signs }: { sign-run.why }
    .signs = { $end ->
        [high] { $run-falling }
       *[low] { $run-rising }
    }
    .expert = { sign-run.signs }
sign-bound = { $here } { $state ->
        [filled] ialah { $limit }
        [high] paling besar { $limit }
       *[low] sekurang-kurangnya { $limit }
    }
sign-limits =
    .name = { $end ->
        [high] Had Atas
       *[low] Had Bawah
    }
    .look = { $end ->
        [high] Sebesar
       *[low] Sekecil
    } manakah petak-petak ini dibenarkan oleh tanda?
    .why = { $parts }
    .expert = { $parts }
extreme-digit =
    .name = { $end ->
        [high] Petak-petak Terbesar
       *[low] Petak-petak Terkecil
    }
    .look = { $top } ialah { $beyond ->
        [0] nombor { end-words.extreme }
       *[other] nombor { end-words.extreme } yang masih perlu diisi
    }. Tandakan petak { end-words.cell } untuknya.
    .why = Ia tidak boleh { end-words.further } daripada jiran kosong, atau daripada nombor yang { end-words.further }. Tanda meninggalkan { $kept } untuknya.
    .result = Buang { $top } dari semua petak lain.
    .child-look = { $top } ialah nombor { end-words.child-extreme } yang tinggal. Tanda menunjuk ke nombor yang lebih kecil. Di manakah { $top } boleh masuk?
    .child-why = Hanya dalam petak yang dibulatkan. Petak itu { end-words.child-nearer } daripada semua jiran kosongnya.
    .expert = { $top } hanya di { $kept }
thermometer =
    .name = Termometer
    .look = Ikut termometer dari bebulinya: { $run-rising }.
    .why = { $low-count ->
        [0] {""}
       *[other] { line }Ke atas, { $low }.
    } { $high-count ->
        [0] {""}
       *[other] { line }Ke bawah, { $high }.
    }{ line }
    .child-look = Lihat termometer yang bertanda. Nombornya semakin besar dari hujung yang bulat. Sekecil manakah setiap nombor? Sebesar mana pula?
    .child-why = Setiap petak mesti memberi ruang kepada petak sebelum dan selepasnya.
    .expert = { $run-rising }
thermometer-limit = { $here } { $state ->
        [filled] ialah { $limit }
        [next] { end-words.bound } { $limit }
       *[first] { end-words.bound } { $limit }
    }
