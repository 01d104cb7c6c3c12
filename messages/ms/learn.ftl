### Machine-translated from English, and not yet checked by a native speaker.

## Pelajaran pada skrin

card-idea = Ideanya
card-idea-named = Ideanya: { $name }
card-spotting = Cara mengesannya
card-picture = Gambar untuk kad ini
card-empty = kosong
card-meet = Kenali empat sekawan: { $names }. Sentuh setiap satu, dan sebut namanya.
card-find = Ketik setiap { $name }.
card-house = Setiap { house-sort } yang gembira ada satu setiap jenis. Susunannya terpulang.
card-missing = Ini satu { house-sort }. Ia mahu satu setiap jenis. Siapakah yang tiada?
card-twins = Dua yang sama ialah kembar. Ketik kembar dalam { house-sort } ini.
card-check = Lihat setiap baris, setiap lajur dan setiap kotak. Ketik setiap yang ada kembar.
card-difference = Berapakah beza dua nombor ini?
card-cycle = Bolehkah blok ini diisi, atau adakah tandanya membentuk kitaran?
card-hasse = Di atas kertas, lukis rajah Hassenya dan bulatkan petak terkecil.
topic-whole-grid = Satu grid penuh
goal-whole-grid = Sekarang isi seluruh grid. Setiap baris, lajur dan kotak mahu satu setiap jenis.
quiz-other-one = Yang itu { $name }.
quiz-there-already = Lihat: { house-sort } ini sudah ada { $name }.
quiz-no-twin = Hanya ada satu { $name } di sini. Cari dua yang sama.
quiz-no-twin-in-grid = Tiada kembar bagi { $name } itu dalam baris, lajur atau kotaknya.
quiz-it-is-right = Tiada kembar
quiz-look-again = Lihat baris { $row } sekali lagi.
quiz-other-difference = { $low } + { $jumps } ialah { $reached }, bukan { $high }. Bilang lompatan dari { $low } ke { $high }.
quiz-other-partner = { $high } − { $low } ialah { $found }, bukan { $difference }.
quiz-can-be-filled = Ia boleh diisi
quiz-has-cycle = Ia ada kitaran
quiz-try-filling = Cuba: tulis 1 dalam petak yang lebih kecil daripada semua jirannya, kemudian 2, dan teruskan hingga tersekat.
quiz-try-walking = Cuba: terus melangkah ke petak yang lebih kecil. Adakah anda kembali ke tempat asal?

## Latih tubi

drill-place = Gunakan { $name } untuk mengisi satu petak.
    .child = Cari satu petak kosong yang kamu pasti, dan isikannya.
drill-remove = Cari satu { $name }. Tandakan petak coraknya, dan pangkah apa yang digugurkannya.
    .child = Tandakan petak yang membantu, dan pangkah yang tidak mungkin.
drill-no-conclusion = Tandakan petak coraknya, kemudian pangkah calon yang digugurkannya.
drill-no-placement = Isi satu petak dahulu.
    .child = Isi satu petak dahulu.
drill-no-removal = Ya, itulah coraknya. Sekarang pangkah apa yang digugurkannya.
drill-hint-digits = Fikirkan di mana { $digits } boleh diletakkan.
drill-hint-cell = Cuba petak kuning.
    .child = Cuba petak yang diterangi.
drill-hint-pattern = Petak kuning membentuk coraknya. Apakah yang digugurkannya?
drill-twin-in-house = { $digit } tidak boleh di { $cell }: { $house } sudah ada digit itu, di { $twin }.
    .child = Bukan di situ. Lihat: { $house } sudah ada { $digit }.
drill-no-pattern = Sekarang tandakan petak yang membuat kamu pasti.
drill-right = { $more ->
        [0] Betul.
       *[other] Betul. Corak yang sama menggugurkan { $more } calon lagi.
    }
    .child = Ya! Syabas.
drill-right-own-chain = Betul. Itu rantai anda sendiri, dan ia sah.
drill-pattern-short = Yang kamu pangkah memang gugur, tetapi corak yang menunjukkannya memerlukan { $count } petak lagi.
drill-pattern-idle = Yang kamu pangkah memang gugur, tetapi { $cells } ({ $count } petak) bukan sebahagian daripada corak yang menunjukkannya.
drill-other-idea = Itu memang benar, tetapi bukan melalui { $name }. Bolehkah kamu cari tempat teknik ini digunakan?
    .child = Itu betul! Tetapi idea hari ini digunakan di petak lain. Bolehkah kamu cari?
drill-filled = { $cell } sudah berisi.
drill-twin = { $digit } tidak boleh diletak di { $cell }: petak itu melihat { $digit } di { $twin }.
    .child = Bukan di situ. Lihat petak yang bertanda: di situ sudah ada { $digit }.
drill-no-candidate = { $digit } bukan calon bagi { $cell }.
    .child = Petak itu tidak boleh jadi { $digit }.
drill-other-digits = Belum ada yang menjadikannya { $digit }: { $cell } juga boleh jadi { $others }.
    .child = Belum lagi. Petak itu boleh jadi { $others } juga.
drill-other-places = Itu belum pasti: { $places }.
    .child = Belum lagi. Lihat petak yang bertanda: { $digit } boleh diletak di situ juga.
drill-place-in = { $digit } bagi { $house } boleh di { $cell }
drill-nothing-forced = Petak yang kamu tandakan tidak memaksa apa-apa ke atas { $digit } di { $cell }. Semak bahawa tiada tempat atau calon corak itu di luarnya.
drill-way-to-keep = Itu tidak semestinya: { $cell } masih boleh jadi { $digit }, jika { $way }.
    .child = Belum lagi. Petak itu masih boleh jadi { $digit }.
drill-holds = { $cell } ialah { $digit }
drill-unfit = ini bukan kedudukan tempat { $id } boleh digunakan
drill-claim-outside = jawapan itu menamakan petak atau nombor yang tiada dalam grid { $size }x{ $size }
unit-has-no-drills = pelajaran "{ $title }" bukan tentang satu teknik, jadi ia tiada latih tubi

## Cara mengesan setiap teknik

spot-unique-missing-candidate =
    Cari baris, lajur atau kotak yang paling penuh. Jika hanya satu petaknya kosong, semak isinya mengikut turutan
    sehingga jumpa yang tiada.
    .child = Cari garis atau kotak yang ada satu petak kosong sahaja. Apa yang tiada?
spot-hidden-single =
    Pilih satu yang sudah banyak dalam grid. Dalam kotak yang belum ada, pangkah setiap baris dan lajur yang sudah
    ada, dan lihat sama ada tinggal satu petak. Kemudian cuba baris dan lajur dengan cara yang sama.
    .child = Pilih satu yang banyak kelihatan. Cari kotak yang belum ada. Di mana lagi ia boleh diletak?
spot-naked-single =
    Lihat tempat baris yang padat bersilang dengan lajur yang padat. Kira apa yang sudah ada dalam baris, lajur dan
    kotak petak itu.
    .child = Pilih satu petak kosong. Lihat melintang, menegak dan dalam kotaknya. Apa yang tidak kelihatan?
spot-pointing =
    Apabila sesuatu nombor tinggal dua atau tiga petak dalam sebuah kotak, semak sama ada semuanya sebaris atau
    selajur. Jika ya, ikut garis itu ke luar kotak.
spot-claiming =
    Ikut satu nombor sepanjang baris atau lajur. Jika semua tempatnya dalam satu kotak, lihat petak lain dalam kotak
    itu.
spot-naked-pair =
    Lihat hanya petak yang ada dua calon. Apabila dua petak sama, semak sama ada kedua-duanya dalam baris, lajur
    atau kotak yang sama.
spot-hidden-pair =
    Dalam satu baris, lajur atau kotak, catat setiap nombor yang ada dua tempat sahaja. Cari dua nombor dengan dua
    tempat yang sama, tidak kira berapa calon lain di situ.
spot-naked-triple =
    Dalam satu baris, lajur atau kotak, lihat petak yang ada dua atau tiga calon. Cari tiga petak yang hanya
    menggunakan tiga nombor; tiada satu pun perlu ada ketiga-tiganya.
spot-hidden-triple =
    Cuba baris, lajur atau kotak yang banyak petak kosong. Senaraikan nombor yang ada dua atau tiga tempat, dan cari
    tiga yang terhad kepada tiga petak yang sama.
spot-x-wing =
    Serlahkan satu nombor. Cari baris tempat ia ada dua tempat sahaja, dan cari dua yang membentuk segi empat.
    Kemudian buat perkara yang sama dengan lajur.
spot-skyscraper =
    Serlahkan satu nombor, dan cari X-Wing yang satu bucunya tidak sejajar. Dua bucu yang tidak sejajar itulah yang
    penting.
spot-two-string-kite =
    Serlahkan satu nombor. Cari satu baris dan satu lajur yang masing-masing ada dua tempat sahaja, dan lihat sama
    ada satu hujung setiap satu dalam kotak yang sama. Kemudian lihat tempat hujung yang lain bersilang.
spot-xy-wing =
    Mula dari petak yang ada dua calon. Antara petak dua calon yang dilihatnya, cari satu bagi setiap nombornya,
    kedua-duanya dengan nombor ketiga yang sama.
spot-w-wing =
    Cari dua petak dengan dua calon yang sama yang tidak saling melihat. Bagi salah satu nombor itu, cari baris,
    lajur atau kotak tempat ia ada dua tempat sahaja, setiap satu melihat satu petak itu.
spot-x-chain =
    Serlahkan satu nombor, dan sambungkan dua tempatnya di mana-mana ia ada dua sahaja. Cari sambungan yang
    hujungnya saling melihat, dan teruskan dari satu ke satu.
spot-xy-chain =
    Mula dari petak yang ada dua calon, dan andaikan ia bukan salah satunya. Pergi dari satu petak sebegitu ke petak
    seterusnya, dan berhenti setiap kali nombor itu muncul.
spot-minimal-cell =
    Cari petak yang semua tandanya menghala kepadanya. Jika ia satu-satunya petak sebegitu dalam kotaknya, ia
    mengandungi nombor terkecil.
spot-maximal-cell =
    Cari petak yang semua tandanya terbuka ke arahnya. Jika ia satu-satunya petak sebegitu dalam kotaknya, ia
    mengandungi nombor terbesar.
spot-difference-pair =
    Mula dengan beza terbesar, yang membenarkan paling sedikit pasangan, dan dengan penanda di sebelah petak berisi.
    Senaraikan pasangan yang sesuai.
spot-required-digit =
    Cari penanda yang tinggal dua atau tiga pasangan sahaja, dan lihat sama ada satu nombor ada dalam semuanya.
spot-mark-run =
    Cari tiga petak atau lebih yang disambung oleh penanda dalam satu baris, lajur atau kotak. Cuba setiap nombor di
    satu hujung, dan ikutinya.
spot-sum-last-cell = Selepas setiap nombor yang ditulis, lihat sangkarnya. Jika tinggal satu petak, tolak.
spot-single-combination = Cari jumlah yang sangat kecil atau sangat besar bagi bilangan petaknya.
spot-rule-of-45 =
    Cari baris, lajur atau kotak yang dipenuhi sangkarnya kecuali satu petak, atau terlebih satu. Tepi dan bucu
    paling berkemungkinan.
spot-rule-of-45-several =
    Tambah baris atau lajur kedua dan ketiga dari tepi ke dalam, dan perhatikan saat hanya satu petak tertinggal
    atau terkeluar.
spot-sum-range =
    Lihat sangkar yang jumlahnya hampir dengan yang terkecil atau terbesar yang mungkin. Isi semua petaknya kecuali
    satu dengan nilai paling hujung, dan lihat baki untuk petak itu.
spot-sum-combinations =
    Kembali ke sangkar kecil setiap kali satu petaknya kehilangan calon. Dalam sangkar dua petak, pasangan calon itu
    turut gugur.
spot-sum-digit =
    Tulis gabungan bagi sangkar yang ada beberapa sahaja. Cari nombor yang ada dalam setiap satu, kemudian petak
    yang melihat semua tempatnya.
spot-hidden-cage =
    Gunakan peraturan 45 walaupun tinggal dua atau tiga petak. Ia paling membantu apabila jumlahnya sangat kecil
    atau sangat besar.
spot-cage-split =
    Apabila semua petak yang ditinggalkan peraturan 45 milik satu sangkar, tolak jumlahnya daripada jumlah sangkar
    itu.
spot-innies-less-outies =
    Cari baris, lajur atau kotak dengan satu petak tertinggal dan satu terkeluar. Beza yang besar antara keduanya
    mengehadkan kedua-duanya.

## Bagi keluarga teknik, jika teknik itu tiada yang tersendiri

spot-subsets =
    Ambil satu baris, lajur atau kotak pada satu masa. Lihat petak yang paling sedikit calon, dan nombor yang paling
    sedikit tempat.
spot-direct =
    Apabila sesuatu nombor tinggal dua tempat dalam baris, lajur atau kotak, semak sama ada corak berdekatan
    menggugurkan satu daripadanya.
spot-restrictions = Sebelum yang lain, pangkah nombor yang salah jenis dari setiap petak bertanda.
spot-moves =
    Apabila sesuatu nombor ada dua atau tiga tempat dalam baris, lajur atau kotak, cari petak yang melihat semuanya,
    termasuk melalui langkah catur.
spot-signs =
    Mulakan dengan nombor terkecil dan terbesar yang belum diletak, dan dengan deretan tanda sehala yang terpanjang.
spot-marks =
    Senaraikan pasangan yang masih dibenarkan setiap penanda, mulai yang paling sedikit. Kemudian lihat kesan setiap
    pasangan pada petak di sekelilingnya.
spot-fillings =
    Pilih baris, lajur atau kotak yang sedikit petak kosong dan banyak penanda, dan senaraikan setiap cara
    mengisinya.
spot-sums =
    Mula dengan jumlah yang paling sedikit cara membentuknya, dan bandingkan dengan jumlah lain dalam baris, lajur
    atau kotaknya.
spot-lines =
    Mula dengan garis terpanjang dan petunjuk paling hujung, dan tanya nombor mana yang tidak mungkin muat padanya.
spot-leftovers =
    Lukis garis merentasi grid yang hampir diikuti sempadan kawasan. Bandingkan petak yang terkeluar di satu sisi
    dengan yang di sisi lain.
spot-fish =
    Serlahkan satu nombor, dan lihat hanya baris tempat ia ada sedikit tempat. Lihat sama ada semuanya terhad kepada
    bilangan lajur yang sama. Kemudian tukar baris dengan lajur.
spot-finned-fish =
    Cari ikan yang dirosakkan oleh satu atau dua tempat lebihan. Jika semuanya dalam satu kotak, ia masih berkesan
    dalam kotak itu.
spot-wings =
    Lihat petak yang ada dua atau tiga calon, dan cari beberapa yang saling melihat serta menggunakan sedikit
    nombor.
spot-single-digit =
    Serlahkan satu nombor, dan sambungkan dua tempatnya di mana-mana ia ada dua sahaja. Cari dua sambungan yang
    hujungnya saling melihat.
spot-colouring =
    Pilih nombor yang ada dua tempat sahaja dalam banyak baris, lajur dan kotak, dan warnakannya berselang.
    Perhatikan petak yang melihat kedua-dua warna, atau warna yang melihat dirinya sendiri.
spot-uniqueness =
    Cari dua calon yang sama berulang kali, terutamanya di bucu segi empat yang terletak dalam dua kotak.
spot-exclusion =
    Cari petak yang semuanya melihat beberapa petak dua calon yang sama, dan senaraikan cara mengisinya.
spot-almost-locked-sets =
    Dalam satu baris, lajur atau kotak, cari petak yang nombornya lebih satu daripada bilangan petak. Kemudian cari
    set lain sebegitu yang berkongsi dua nombor dengannya.
spot-exotic =
    Corak ini kelihatan pada nombor yang diberi dalam teka-teki paling sukar: beberapa nombor yang terhad kepada
    baris dan lajur yang sama, dan meninggalkan yang lain kosong.
spot-chains =
    Tandakan setiap petak dua calon dan setiap nombor dua tempat. Andaikan satu hujung salah, ikut pautan itu, dan
    sentiasa tanya apa yang digugurkan oleh kedua-dua hujung.
spot-cycles = Ikut rantai petak dua calon dan nombor dua tempat, dan perhatikan bila ia kembali ke permulaannya.
spot-forcing-chains =
    Pilih petak atau nombor yang sedikit pilihan, dan setiap pilihan menentukan banyak perkara. Ikut setiap satu,
    dan catat apa yang sama bagi semuanya.
spot-trial =
    Simpan cara ini untuk yang terakhir. Pilih calon yang akan menentukan banyak petak sekali gus, dan gunakan
    pensel.
spot-contradiction =
    Cari petak tanpa calon, nombor tanpa tempat, atau nombor yang muncul dua kali dalam satu baris, lajur atau
    kotak.

## Katalog

family-name = { $family ->
        [singles] Tunggal
        [locked-candidates] Calon terkunci
        [subsets] Pasangan, tiga dan empat serangkai
        [direct] Pola yang terus mengisi digit
        [restrictions] Petak genap dan ganjil
        [moves] Gerakan catur
        [signs] Tanda lebih besar
        [marks] Beza dan titik
        [fillings] Pengisian
        [sums] Sangkar dan jumlah
        [lines] Garisan
        [leftovers] Lebihan
        [fish] Ikan
        [finned-fish] Ikan bersirip
        [wings] Sayap
        [single-digit] Pola pada satu digit
        [colouring] Pewarnaan
        [uniqueness] Keunikan
        [exclusion] Pengecualian
        [almost-locked-sets] Set hampir terkunci
        [exotic] Pola luar biasa
        [chains] Rantai
        [cycles] Gelung
        [forcing-chains] Rantai paksaan
        [trial] Percubaan
       *[contradiction] Percanggahan
    }
