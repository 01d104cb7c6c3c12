### Machine-translated from English, and not yet checked by a native speaker.

node-true = { $cells-count ->
        [1] { $cells } ialah { $digits }
       *[other] salah satu daripada { $cells } ialah { $digits }
    }
    .child = ia ialah { $digits }
    .expert = { $cells }={ $digits }
node-false = { $cells-count ->
        [1] { $cells } bukan { $digits }
       *[other] { $cells } semuanya bukan { $digits }
    }
    .child = ia bukan { $digits }
    .expert = { $cells }<>{ $digits }
chain-start = Jika { $from }, maka { $to } ({ $because }).
chain-weak = Maka { $to }{ $because-count ->
        [0] ,
       *[other] {" "}({ $because }),
    }
chain-strong = jadi { $to } ({ $because }).
link-cell = satu-satunya calon lain
link-house = tiada tempat lain dalam { $house }
link-set = petak-petak itu tidak boleh diisi dengan cara lain
link-mark = { $tie }

technique-x-cycle = Kitaran X
    .idea = Rantai tertutup bagi satu nombor. Di sepanjang gelung, nombor itu berada di petak berselang-seli, jadi apabila dua petaknya berkongsi baris, lajur atau kotak, salah satunya mengandungi nombor itu.

technique-y-cycle = Kitaran Y
    .idea = Rantai tertutup daripada petak yang mempunyai dua calon. Setiap petak berkongsi satu nombor dengan petak berikutnya, dan salah satunya mengandungi nombor itu.

technique-mixed-cycle = Kitaran Campuran
    .idea = Rantai tertutup melalui petak dan tempat. Di sepanjang gelung, calonnya benar dan salah berselang-seli, mengikut salah satu arah.

technique-forcing-x-chain = Rantai X Paksaan
    .idea = Rantai bagi satu nombor menunjukkan bahawa salah satu hujungnya mengandungi nombor itu. Petak yang melihat kedua-dua hujung tidak boleh.

technique-forcing-chain = Rantai Paksaan
    .idea = Rantai menunjukkan bahawa jika calon pertamanya salah, calon terakhirnya benar. Calon yang bercanggah dengan kedua-duanya mesti dibuang.
chain =
    .look = Fikirkan sama ada { $first }.
    .why = { $chain } Jadi { $first } atau { $last }. Calon yang tersingkir dalam kedua-dua kes mesti dibuang.
    .expert = { $chain }
loop =
    .look = Fikirkan sama ada { $first }.
    .why = { $chain } Jadi { $first } atau { $last }. (Tidak mungkin kedua-duanya, maka rantai ini ialah gelung.) Calon yang tersingkir dalam kedua-dua kes mesti dibuang.
    .expert = { $chain } (gelung)

technique-nishio = Nishio
    .idea = Andaikan sesuatu nombor masuk, atau tidak masuk, dalam satu petak, lalu ikut nombor itu sahaja hingga timbul percanggahan.

technique-cell-forcing-chain = Rantai Paksaan Petak
    .idea = Ikut setiap calon satu petak secara bergilir. Apa-apa yang terhasil daripada semuanya adalah benar.

technique-region-forcing-chain = Rantai Paksaan Unit
    .idea = Ikut setiap tempat bagi satu nombor dalam baris, lajur atau kotak secara bergilir. Apa-apa yang terhasil daripada semuanya adalah benar.

technique-dynamic-forcing-chain = Rantai Paksaan Dinamik
    .idea = Rantai paksaan yang akibatnya bergabung: petak yang tinggal satu calon, atau nombor yang tinggal satu tempat, meneruskannya.

technique-dynamic-forcing-chain-plus = Rantai Paksaan Dinamik Lanjutan
    .idea = Rantai paksaan dinamik yang boleh menggunakan calon terkunci, pasangan dan X-Wing di sepanjang jalan.

technique-nested-forcing-chain = Rantai Paksaan Tersarang
    .idea = Rantai paksaan dinamik yang mengandungi rantai lain, ditunjukkan dalam kurungan.

technique-trial = Cuba Dahulu
    .idea = Apabila tiada lagi corak, andaikan satu nombor dan ikut akibatnya. Jika berakhir dengan percanggahan, nombor itu salah.
forcing =
    .look = { $opening }
    .why = { $reasoning }
    .expert = { $opening }{ $reasoning }
exhaustive =
    .look = { $here } ialah { $options }, dan tiada hujah yang cukup pendek untuk menentukan yang mana.
    .why = Komputer telah mencuba semua jalan daripada setiap satunya. Setiap yang salah berakhir dengan percanggahan, selepas kes yang terlalu banyak untuk dicetak.
    .expert = carian menyeluruh pada { $here }
split-contradiction = Andaikan { $statement }.
    .expert = { $statement }
split-candidate = Sama ada { $cell } ialah { $digit } atau bukan.
    .expert = { $cell } ialah { $digit } atau bukan:
split-cell = { $cell } ialah { $digits }.
    .expert = { $cell }={ $digits }:
split-house = Dalam { $house }, { $digit } masuk di salah satu daripada { $cells }.
    .expert = { $digit } dalam { $house }:
case = Andaikan { $statement }.
    .expert = | { $statement }
cases-agree = Dalam setiap kes, { $statement }.
    .expert = {"|"}
since = { $reasons-count ->
        [0] {""}
       *[other] , kerana { $reasons }
    }
placed-digit = { $digit } di { $cell }
    .expert = ({ $digit }){ $cell }
since-own = ia sudah berisi { $digit }
since-seen = ia melihat { $seen }
since-lost-digits = ia sudah kehilangan { $digits }
since-filled = { $cells } sudah berisi
since-blocked = { $digit } di { $by } menghalang { $cells }
since-lost-places = { $cells } sudah kehilangan { $digit }
then-taken = Maka { $statement }{ since }.
    .expert = -> { $statement }
then-last-digit = Maka { $cell } hanya boleh menjadi { $digit }{ since }.
    .expert = -> { $statement }
then-last-place = Maka { $digit } bagi { $house } mesti masuk di { $cell }{ since }.
    .expert = -> { $statement }
then-mark = Maka { $cell } tidak boleh menjadi { $digits }, kerana { $tie }.
    .expert = -> { $cell }<>{ $digits }
then-no-partner = Maka { $cell } tidak boleh menjadi { $digits }, kerana { $tie } dan tiada calon di { $other } yang sesuai.
    .expert = -> { $cell }<>{ $digits }
then-pattern = Maka { $cell } tidak boleh menjadi { $digits }, kerana { $technique ->
        [naked-pair] { $cells } kini pasangan nyata
        [hidden-pair] { $pattern-digits } kini pasangan tersembunyi dalam { $houses }
        [x-wing] { $pattern-digits } kini membentuk X-Wing dalam { $houses }
       *[locked] ia melihat semua tempat yang tinggal bagi { $pattern-digits } dalam { $houses }
    }.
    .expert = -> { $cell }<>{ $digits } ({ $technique ->
        [naked-pair] pasangan nyata
        [hidden-pair] pasangan tersembunyi
        [x-wing] X-Wing
       *[locked] calon terkunci
    })
then-rule = Sekarang { $rule }. Dengan calon yang tinggal di petak-petak itu, { $denials }.
    .expert = -> { $denials } ({ $rule })
rule-denial = { $cells } tidak boleh menjadi { $digits }
    .expert = { $cells }<>{ $digits }
then-nested = Sekarang { $statement }. {"["} { $inner } ]
    .expert = -> { $statement } {"["}{ $inner }]
clash-ending = { $clash ->
        [cell] satu petak perlukan dua { symbol.simple }
        [house] satu { $house-kind } akan ada dua { $digit }
       *[other] satu petak perlukan { $digit }, tetapi ia tidak boleh masuk di situ
    }
but-taken = Tetapi { $cell } tidak boleh menjadi { $digit }, kerana { $placed }. Itu satu percanggahan.
    .expert = , bercanggah dengan { $placed }
but-both = Jadi { $cell } ialah { $digit } dan juga bukan, satu percanggahan.
    .expert = , jadi { $cell } ialah { $digit } dan juga bukan
