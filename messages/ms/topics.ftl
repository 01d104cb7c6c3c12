### Machine-translated from English, and not yet checked by a native speaker.

topic-revision = Menggabungkan semuanya
goal-revision = Memilih sendiri langkah yang betul, dan menyiapkan teka-teki penuh.
block-rule =
    Blok yang mempunyai n petak diisi dengan setiap nombor dari 1 hingga n sekali. Tanda terbuka ke petak yang lebih
    besar dan menunjuk ke petak yang lebih kecil. Isian ialah cara menulis nombor supaya setiap tanda benar. r1c2
    ialah petak di baris 1 dan lajur 2.
block-slip =
    Seorang kawan telah mengisi blok ini. Tanda manakah yang dilanggar? Tukar tempat dua nombor untuk membetulkannya.
block-slip-answer = { $high } mesti lebih besar daripada { $low }. Tukar tempat kedua-duanya.
topic-cycles = Kitaran
goal-cycles = Menentukan daripada tandanya sama ada sesuatu blok boleh diisi.
cycle-term =
    Kitaran ialah laluan yang sentiasa melangkah ke petak yang lebih kecil, namun berakhir di tempat ia bermula.
cycle-task = Isi, atau cari kitarannya
cycle-found =
    { $path } > { $start }. Tiada petak yang lebih besar daripada dirinya sendiri, jadi blok ini tidak boleh diisi.
cycle-none = Tiada kitaran. Ini satu cara mengisinya.
cycle-why = Sebuah blok tiada kitaran. Mengapakah ia mesti ada petak terkecil? Mengapakah ia sentiasa boleh diisi?
cycle-because =
    Mula di mana-mana dan terus melangkah ke jiran yang lebih kecil. Tanpa kitaran, tiada petak dilalui dua kali, jadi
    kamu pasti berhenti, iaitu di petak terkecil. Tulis 1 di situ dan lupakan petak itu. Bakinya juga tiada kitaran,
    jadi ada petak terkecil untuk 2, dan seterusnya.
cycle-count-small = Blok 2x2 ada 4 tanda, jadi ada 16 pola tanda. Berapakah yang boleh diisi?
cycle-counted-small = { $small }. Kitaran hanya boleh mengelilingi blok, ikut atau lawan arah jam: 16 − 2 = { $small }.
cycle-count =
    Blok 2x3 ada 7 tanda, jadi ada 128 pola. Berapakah yang boleh diisi? Kira pola yang ada kitaran dalam segi empat
    kiri, dalam segi empat kanan, dan dalam kedua-duanya.
cycle-counted =
    Kitaran dalam segi empat kiri ada 2 arah dan meninggalkan 3 tanda bebas: 2 × 8 = 16 pola. Begitu juga yang kanan,
    dan 2 pola ada kedua-duanya. Kitaran di sekeliling luar tidak menambah apa-apa, kerana tanda tengah akan menutup
    salah satu segi empat. Bakinya 128 − (16 + 16 − 2) = { $medium }. Bagi blok 3x3, { $large } daripada 4096 pola
    boleh diisi.
topic-hasse = Gambar rajah Hasse
goal-hasse = Melukis tertib separa yang dibentuk oleh tanda sesuatu blok.
hasse-term =
    Gambar rajah Hasse ialah gambar bagi tertib separa. Setiap petak dilukis di atas petak yang lebih kecil, dengan
    satu garis bagi setiap tanda. Garis yang dapat disimpulkan daripada yang lain ditinggalkan: a > b dan b > c sudah
    bermakna a > c.
hasse-task = Lukis gambar rajahnya
hasse-draw = Lukis gambar rajah Hasse di sini, dan bulatkan petak terkecil.
hasse-extremes =
    Petak terkecil, tempat 1 boleh masuk: { $minimal }. Petak terbesar, tempat { $top } boleh masuk: { $maximal }.
hasse-slip =
    Seorang kawan berkata: “{ $cell } lebih kecil daripada { $above }, jadi ia petak terkecil.” Mengapakah itu salah?
hasse-slip-answer =
    Petak terkecil lebih kecil daripada semua jirannya, sedangkan { $cell } lebih besar daripada { $below }.
hasse-why = Gambar rajah manakah milik blok yang ada satu isian sahaja?
hasse-because =
    Yang berupa satu garis dari atas ke bawah. Dalam yang lain, pada suatu ketika dua petak sama-sama terkecil, dan
    mana-mana satu boleh menerima nombor berikutnya.
hasse-count = Berapakah blok 2x2 yang ada satu isian sahaja? Berapakah blok 2x3? Berapakah blok 3x3?
hasse-counted =
    Gambar rajahnya satu garis, jadi nombor dari 1 ke atas membentuk ular melalui petak berjiran, dan setiap ular
    memberi satu blok. Kira ular dari setiap petak mula: { $small } bagi 2x2, { $medium } bagi 2x3 dan { $large } bagi
    3x3.
topic-fillings = Perluasan linear
goal-fillings = Mengira cara mengisi blok, iaitu perluasan linear bagi tertib separanya.
fillings-term =
    Isian menyusun semua petak dari yang terkecil hingga terbesar, dan mengekalkan setiap perbandingan dalam tertib
    separa tanda itu. Susunan begini dipanggil perluasan linear.
fillings-method =
    1 masuk di petak terkecil. Cuba setiap satu; kemudian buat begitu juga untuk 2 dalam petak yang tinggal. Di sini 1
    ada dua tempat dan 2 mengambil yang satu lagi. 3 juga ada dua tempat, jadi ada empat isian.
fillings-task = Kira perluasan linear
fillings-list = Senaraikan baris demi baris. Ada berapa semuanya?
fillings-listed = Perluasan linear: { $count }. Baris demi baris: { $list }.
fillings-why = Blok 2x2 boleh mempunyai 16 pola tanda. Berapakah jumlah bilangan isian kesemuanya?
fillings-because =
    Setiap cara menulis 1 hingga 4 sepadan dengan tepat satu pola, jadi jumlahnya 4 × 3 × 2 × 1 = 24. Antara pola itu,
    { $tally }.
fillings-tally = { $blocks } pola ada { $fillings }
fillings-most =
    Letakkan tanda dalam blok 2x3 supaya perluasan linearnya sebanyak mungkin. Apakah yang akan kamu cuba untuk 3x3?
fillings-most-answer =
    Semakin sedikit petak yang boleh dibandingkan, semakin banyak caranya. Jadi susun petak terkecil (berlorek) dan
    petak terbesar seperti papan catur: tiada rantai yang melebihi dua petak. Ini memberi { $small } perluasan linear
    bagi 2x2, { $medium } bagi 2x3 dan { $large } bagi 3x3, dan kiraan semua blok menunjukkan tiada yang lebih banyak.
topic-subtraction = Beza
goal-subtraction = Mencari beza, dan mencari nombor yang mempunyai beza tertentu.
subtraction-rule =
    Petak diisi dengan nombor dari 1 hingga { $size }. Nombor di antara dua petak ialah bezanya: yang besar tolak yang
    kecil. Yang besar boleh berada di mana-mana belah.
subtraction-find = Cari bezanya
subtraction-blank = { "\u000A" }____ − ____ = ____
subtraction-complete = Apakah yang boleh masuk di petak kosong?
subtraction-both-ways = Bilang naik dan bilang turun. Kadang-kadang kedua-duanya memberi jawapan.
subtraction-partners = { $count ->
        [1] { $low }
       *[other] { $low } atau { $high }
    }
subtraction-pairs = Senaraikan setiap pasangan
subtraction-list = Pasangan manakah yang bezanya { $difference }?
subtraction-listed = Beza { $difference }: { $pairs }.
subtraction-slip = Seorang kawan membilang { $counted } dan menulis beza { $high }. Apakah silapnya?
subtraction-slip-answer =
    Bilang lompatan dari { $low } ke { $high }, bukan nombornya: { $high } − { $low } = { $difference }.
topic-combinations = Gabungan sangkar, 1 hingga { $size }
combinations-reading = Cara membacanya
combinations-how =
    Cari bilangan petak, kemudian jumlahnya. Setiap kumpulan ialah satu cara membentuknya daripada nombor berlainan:
    13 bermaksud 1 + 3. Tanda ★ menunjukkan jumlah yang ada satu cara sahaja. Kesemua { $size } nombor berjumlah
    { $total }.
combinations-cells = { $count } petak
