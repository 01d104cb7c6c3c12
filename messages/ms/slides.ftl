### Machine-translated from English, and not yet checked by a native speaker.

slide-labelled = { $label }. { $heading }
slide-named = { $heading }: { $name }
slide-answer = { $heading } (jawapan)
slide-what-follows = Apakah yang dapat kamu simpulkan, dan mengapa?
plan-heading = Rancangan untuk { $minutes } minit
plan-span = { $from }–{ $to } min
plan-break = Rehat
plan-activity = { $heading } ({ $how ->
        [read] guru menerangkan
        [together] bersama-sama
        [pairs] berpasangan
        [discuss] fikir, kemudian bincang
        [groups] dalam kumpulan kecil
       *[alone] secara individu
    })
plan-try = Peraturan, dan cubaan pertama secara berpasangan
plan-steps = { $more ->
        [0] Langkah { $first }: { $name }
       *[other] Langkah { $first } hingga { $last }; yang paling sukar ialah { $name }
    }
plan-routine = Langkah { $first } hingga { $last }, yang biasa sahaja
plan-look-back = Imbas kembali: langkah manakah yang paling penting?
