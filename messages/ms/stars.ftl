### Machine-translated from English, and not yet checked by a native speaker.

grade-stars = { $stars } bintang daripada 5
grade-minutes = { $in_hours ->
        [0] { $low } hingga { $high } minit
        [1] { $low } minit hingga { $high } jam
       *[2] { $low } hingga { $high } jam
    }
badge-minutes = { $in_hours ->
        [0] { $low }–{ $high } min
        [1] { $low } min–{ $high } jam
       *[2] { $low }–{ $high } jam
    }
grade-headline = { $stars }, kira-kira { $minutes }

reason-when = { $placed ->
        [0] dari awal lagi
       *[other] selepas { $placed } nombor
    }
reason-place = { $when }, dengan { $empty } petak kosong
reason-bottleneck = Kesempitannya tiba { $place }: jalan termudah ke hadapan ialah { $name }, yang berkesan di { $finds ->
        [1] satu tempat sahaja ({ $cell })
       *[other] { $finds } tempat (salah satunya { $cell })
    }.
reason-deep = Kesempitannya tiba { $place }: nombor seterusnya memerlukan { $name }, dengan skor { $rating }.
reason-narrows = Ia tidak pernah buntu, tetapi { $when } hanya tinggal { $least } jalan ke hadapan, sedangkan biasanya ada { $usual }.
reason-opens-narrow = Ia tidak pernah buntu, tetapi bermula dengan hanya { $least } jalan ke hadapan, sedangkan biasanya ada { $usual }.
reason-always-narrow = Ia tidak pernah buntu, tetapi laluannya sempit: selalunya tidak lebih daripada { $usual } jalan ke hadapan.
reason-wide = Tiada kesempitan: sebelum beberapa petak terakhir sentiasa ada sekurang-kurangnya { $least } jalan ke hadapan{ $more ->
        [0] .
       *[other] , dan biasanya kira-kira { $usual }.
    }
reason-nearly-full = Petak kosongnya terlalu sedikit untuk ada kesempitan.
reason-full = Grid ini sudah penuh.
reason-unknown = Had masa tiba sebelum kesempitannya ditemui.
reason-stopped = Penyelesaian terhenti { $place }, jadi yang paling sukar mungkin masih di hadapan.

reason-and = { $rest }, { $marks }.
reason-routine = { $has_clues ->
        [0] Tunggal mengisi
       *[1] Tunggal dan bacaan biasa petunjuknya mengisi
    } kesemua { $blanks } petak kosong
reason-stalls = Ia buntu { $count } kali kesemuanya, yang pertama { $when }
reason-later-stalls = { $count ->
        [0] Hanya di situ ia buntu
       *[other] Selepas itu ia buntu { $count } kali lagi
    }
reason-sticks-sooner = Ia mula buntu { $when }
reason-expert = Langkah sebegini adalah untuk pakar
reason-reached = Ia sudah sampai ke { $name }, dengan skor { $rating }
reason-marks = dan tanda pensel diperlukan
reason-no-marks = dan tanda pensel tidak diperlukan
reason-few-notes = dan sedikit catatan diperlukan, tetapi bukan tanda pensel yang lengkap
reason-clue-notes = dan ada baiknya mencatat apa yang dibenarkan oleh petunjuknya

grades-title = Gred Sudoku
grades-puzzle = Teka-teki { $id }
grades-note = Nota: { $note }.
difficulty-title = Kesukaran setiap langkah, mengikut skornya
difficulty-axis = langkah
difficulty-peak = { $name }, { $rating }
difficulty-single = terus kelihatan
difficulty-scan = perlu diteliti
difficulty-marks = perlukan tanda pensel
