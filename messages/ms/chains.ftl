### Machine-translated from English, and not yet checked by a native speaker.

technique-x-chain = Rantai X
    .idea = Ikut satu nombor melalui baris, lajur dan kotak yang hanya ada dua tempat untuknya. Jika ia tiada di satu hujung rantai, ia ada di hujung yang lain.

technique-xy-chain = Rantai XY
    .idea = Ikut petak-petak yang mempunyai dua calon, dengan setiap pilihan menentukan petak berikutnya. Jika sesuatu nombor tiada di satu hujung rantai, ia ada di hujung yang lain.

technique-aic = Rantai Inferens Berselang
    .idea = Andaikan satu calon itu salah, lalu ikut petak yang ada dua calon dan nombor yang ada dua tempat. Calon terakhir menjadi benar, jadi salah satu hujungnya benar.

technique-discontinuous-loop = Gelung Tak Selanjar
    .idea = Rantai yang bermula dari satu petak dan kembali kepadanya. Hujung mana pun yang benar, petak itu kehilangan calon yang sama.
    .differs = Mana-mana rantai boleh dibaca sebagai gelung begini. Nama ini digunakan apabila hujungnya nombor yang berlainan dan hanya satu petak kehilangan calon.

technique-continuous-loop = Gelung Selanjar
    .idea = Rantai yang kedua-dua hujungnya tidak boleh benar serentak bercantum menjadi gelung. Calon-calonnya benar dan salah berselang-seli, mengikut salah satu arah.

technique-grouped-aic = Rantai Inferens Berselang Berkumpulan
    .idea = Rantai yang langkahnya boleh menyatakan bahawa sesuatu nombor berada dalam salah satu daripada beberapa petak, tanpa menyebut yang mana.
    .differs = Petak-petak itu mungkin di persilangan dua unit atau, apabila tiada rantai yang lebih mudah dan keluarga almost-locked-sets dibenarkan, sebahagian daripada set hampir terkunci.

technique-grouped-discontinuous-loop = Gelung Tak Selanjar Berkumpulan
    .idea = Rantai yang bermula dari satu petak dan kembali kepadanya, dan langkahnya boleh menyatakan bahawa sesuatu nombor berada dalam salah satu daripada beberapa petak.

technique-grouped-continuous-loop = Gelung Selanjar Berkumpulan
    .idea = Rantai yang bercantum menjadi gelung, dan langkahnya boleh menyatakan bahawa sesuatu nombor berada dalam salah satu daripada beberapa petak. Langkah-langkahnya benar dan salah berselang-seli.
link-number = { $numbered ->
        [0] {""}
       *[other] ({ $numbered })
    }
hop = { link-number } { $index ->
        [0] Maka { $to } ({ $because }).
       *[other] Maka { $from }{ $mark-count ->
            [0] ,
           *[other] {" "}({ $mark }),
        } jadi { $to } ({ $because }).
    }
hop-house = tiada tempat lain dalam { $house }
hop-set = { $cells-count ->
        [1] satu-satunya calon lain
       *[other] { $cells } hanya ada { $digits } kesemuanya, dan perlukan semua kecuali satu
    }
hop-mark = { $tie }
either-node = { $a } atau { $b }
chain-marks = { $marks-count ->
        [0] {""}
       *[other] Ingat bahawa { $marks }.
    }
open-chain =
    .look = Andaikan { $start }, dan ikut akibatnya.
    .why = { $hops } { $ends ->
        [same] Itu bercanggah dengan andaian tadi, jadi sebenarnya { $first }.
        [digit] Jadi sekurang-kurangnya satu daripada { $end-cells } ialah { $z }, dan petak yang melihat { $end-cells-count ->
            [2] kedua-duanya
           *[other] semuanya
        } tidak boleh.
       *[mixed] Jadi { $first } atau { $last }. Calon yang tersingkir dalam kedua-dua kes mesti dibuang.
    } { chain-marks }
    .expert = { $chain }
discontinuous-loop =
    .look = Andaikan { $start }, dan ikut akibatnya.
    .why = { $hops } { $ends ->
        [same] Itu bercanggah dengan andaian tadi, jadi sebenarnya { $first }.
       *[other] Jadi { $first } atau { $last }. Dalam kedua-dua kes, { $target } tidak boleh menjadi { $lost }.
    } { chain-marks }
    .expert = { $chain }
continuous-loop =
    .look = Andaikan { $start }, dan ikut akibatnya hingga kembali ke permulaan.
    .why = { $hops } Itu pula bermakna { $start }, dan gelung pun tertutup. Jadi sama ada semua ini benar, atau setiap langkah adalah sebaliknya. { $settled-count ->
        [0] {""}
       *[other] Dalam kedua-dua kes, { $settled }. Calon yang tersingkir dalam kedua-dua kes mesti dibuang.
    } { $has-sets ->
        [0] {""}
       *[other] Setiap set petak dalam gelung itu kekurangan satu daripada dua { symbol } penghubungnya, jadi ia mengandungi semua yang lain.
    } { chain-marks }
    .expert = { $chain } (gelung)
