### Machine-translated from English, and not yet checked by a native speaker.

technique-even-or-odd = Genap atau Ganjil
    .idea = Petak yang ditanda genap mengandungi nombor genap, dan yang ditanda ganjil mengandungi nombor ganjil.
even-or-odd =
    .look = { $cells } ditanda { parity-word }.
    .why = Jadi petak itu hanya boleh menjadi { $kept }.
    .child-look = Lihat { $cells }. { $parity ->
        [even] Segi empat kelabu
       *[odd] Bulatan kelabu
    } bermakna nombornya { parity-word }. Nombor manakah yang { parity-word }?
    .child-why = Hanya { $kept }.
    .expert = { $cells } { parity-word }
parity-word = { $parity ->
        [even] genap
       *[odd] ganjil
    }
broken-parity =
    .look = { $marked } ditanda { parity-word }.
    .why = Tetapi nilainya { $value }, jadi ini mustahil.
    .child-look = Lihat petak yang bertanda. Nombornya mesti { parity-word }. Betulkah begitu?
    .child-why = Tidak, nombornya { $value }. Jadi ini tidak betul.
    .expert = { $marked }={ $value } bukan { parity-word }
seen-by = { $piece ->
        [king] terpisah satu langkah raja catur
        [cage] berada dalam satu sangkar
        [renban] berada pada satu garis renban
       *[knight] terpisah satu langkah kuda catur
    }
seen-from = { $piece ->
        [king] sejauh satu langkah raja catur
        [cage] dalam sangkar yang sama
        [renban] pada garis renban yang sama
       *[knight] sejauh satu langkah kuda catur
    }

technique-common-peer = Jiran Sepunya
    .idea = Setiap nombor mesti ada dalam setiap baris, lajur dan kotak. Petak yang melihat semua tempatnya di situ, sebahagiannya melalui sangkar, garis atau langkah catur, tidak boleh mengandunginya.
common-peer =
    .look = Dalam { $house }, { $locked } hanya boleh masuk di { $places }.
    .why = Yang mana pun menjadi { $locked }, { $targets } melihatnya.
    .expert = { $locked } dalam { $house } ada di { $places }
clash-apart =
    .look = { $cells } kedua-duanya { $twice }, dan { seen-by }.
    .why = Petak begitu mesti berlainan, jadi ini mustahil.
    .child-look = Lihat dua petak yang bertanda. Kedua-duanya { seen-by }. Adakah isinya berlainan?
    .child-why = Tidak, kedua-duanya { $twice }. Jadi ini tidak betul.
    .expert = { $twice } di { $cells }, { seen-by }
move-holds = { $digit } di { $peer } berada { seen-from }
    .child = { $digit } berada { seen-from }
blocker-by-move = { $cell } ({ seen-from })
answer-seen-by-move = { $cell } tidak boleh menjadi { $digit }, kerana { $digit } di { $peer } berada { seen-from }.
    .child = { $digit } berada { seen-from }. Jadi { child-answered } bukan { $digit }.
term-sees-also = Dua petak saling melihat apabila berkongsi baris, lajur atau kotak, atau { $ways }.
