### Machine-translated from English, and not yet checked by a native speaker.

course-file-heading =
    Kursus untuk `whydoku course FILE`. Setiap [[lesson]] ada technique, yang disenaraikan oleh `whydoku techniques`,
    atau topic, yang disenaraikan oleh `whydoku lesson --help`. Ia juga boleh menetapkan title, goal, guide, kind,
    size, level, givens dan puzzles. Teka-tekinya hanya memerlukan teknik dalam `known` dan dalam pelajaran setakat
    itu.
course-colours-title = Sudoku empat warna
course-colours-introduction =
    Merah, hijau, biru dan kuning masing-masing mahu satu tempat dalam setiap baris, setiap lajur dan setiap kotak.
    Bolehkah kamu carikan rumah untuk mereka semua?
course-colours-guide =
    Pelajaran harian selama dua minggu untuk kanak-kanak kira-kira lima hingga tujuh tahun, yang tidak perlu pandai
    membaca. Setiap murid memerlukan pensel dan krayon merah, hijau, biru dan kuning, serta gunting dan gam untuk
    pelajaran 5.{"\u000A"}Setiap warna ada bentuknya sendiri, jadi halaman boleh disalin hitam putih. Mulakan setiap
    halaman dengan mewarnakan empat bentuk kecil di bahagian atas bersama-sama. Gambar di sebelah tugasan menunjukkan
    apa yang perlu dibuat: lihat, warna, lukis, bulatkan, gunting atau bercakap.{"\u000A"}Kata-kata untuk disebut ada
    dalam panduan ini, bersama jawapannya. Selepas setiap langkah, tanya “Bagaimana kamu tahu?”, dan terima tunjukan
    jari sebagai jawapan.
course-colours-1-guide =
    Angkat setiap krayon bersama bentuknya. Murid yang keliru antara merah dan hijau boleh berpandukan bentuk sahaja.
course-colours-2-guide =
    Lakonkan dahulu: empat murid berdiri sebaris, setiap seorang memegang krayon. Seorang bersembunyi. Siapakah yang
    tiada?
course-colours-3-guide =
    Lajur turun seperti hujan, dan kotak ialah bilik kecil untuk berempat. Surih setiap satu dengan jari.
course-colours-4-title = Yang mana tiada?
course-colours-4-goal = Mencari warna yang tiada.
course-colours-4-guide =
    Sebut empat warna bersama-sama, sambil menyentuh setiap satu dalam baris. Warna yang tidak dapat disentuh itulah
    yang tiada. Murid sering terlupa kotak, jadi surih satu dengan jari dahulu.
course-colours-5-guide =
    Kepingan boleh dialihkan, jadi tersilap cuba tidak mengapa. Berikan gam hanya selepas rakan menyemaknya.
course-colours-6-title = Satu demi satu
course-colours-6-goal = Mengisi satu petak, kemudian melihat semula: ia mungkin membantu dengan petak seterusnya.
course-colours-6-guide =
    Kini ada baris yang mempunyai dua tempat kosong. Ajar murid supaya meninggalkannya dahulu dan kembali kemudian,
    bukan meneka.
course-colours-7-title = Di mana tempatnya?
course-colours-7-goal = Memilih satu warna, dan mencari satu-satunya petak yang tinggal untuknya.
course-colours-7-guide =
    Baringkan pensel di sepanjang setiap baris dan lajur yang sudah ada warna itu. Petak yang tidak tertutup dalam
    kotak itulah rumahnya.
course-colours-8-title = Apa boleh masuk di sini?
course-colours-8-goal = Memilih satu petak, dan mencari satu-satunya warna yang tinggal untuknya.
course-colours-8-guide =
    Ini menterbalikkan soalan yang lalu. Letakkan empat token di sebelah petak, dan ambil setiap warna yang sudah
    ada dalam baris, lajur atau kotaknya. Grid 4x4 sentiasa boleh disiapkan tanpa langkah ini, jadi latihannya
    menggunakan kedudukan.
course-colours-9-guide =
    Semak mengikut urutan yang sama setiap kali: baris, lajur, kotak. Yang salah ialah yang mempunyai lebih daripada
    satu kembar.
course-colours-10-title = Saya buat sendiri
course-colours-10-guide =
    Biar murid memilih soalan sendiri: yang mana tiada, di mana tempatnya, atau apa boleh masuk di sini? Pasangan
    boleh saling menyemak baris, lajur dan kotak.
course-classic-title = Sudoku, dari langkah tunggal hingga Ikan Todak
course-classic-introduction =
    Setiap teka-teki di sini boleh diselesaikan tanpa meneka. Setiap pelajaran menambah satu cara menaakul, dan
    teka-tekinya memerlukan cara itu tanpa apa-apa yang belum kamu pelajari.
course-classic-guide =
    Untuk umur sepuluh tahun ke atas, dalam pelajaran kira-kira empat puluh lima minit. Buat contoh bersama-sama, biar
    pasangan membuat kedudukan berhuruf, dan simpan teka-teki penuh untuk penghujung atau untuk di
    rumah.{"\u000A"}Sebab lebih penting daripada nombor: jawapan lengkap menamakan petak dan menerangkan sebab tiada
    kemungkinan lain. Mulai pelajaran 4, murid memerlukan tanda pensel dan pemadam.
course-classic-1-guide =
    Bilang dari 1 hingga 9 di sepanjang baris, lajur atau kotak. Setiap nombor yang diisi mungkin meninggalkan satu
    lagi dengan satu tempat kosong.
course-classic-2-guide =
    Ambil satu nombor pada satu masa, dan singkirkan baris dan lajur yang sudah ada nombor itu. Perhatikan murid yang
    mengisi nombor kerana ia muat, bukan kerana ia tidak muat di tempat lain.
course-classic-3-guide =
    Soalannya beralih daripada nombor kepada petak. Cuba petak yang baris, lajur dan kotaknya sudah padat.
course-classic-4-guide =
    Inilah langkah pertama yang tidak mengisi apa-apa. Tanya: kita tidak tahu petak mana yang berisi nombor itu, jadi
    apakah yang benar dalam kedua-dua keadaan?
course-classic-5-guide =
    Langkah yang lalu, secara terbalik. Kesilapan biasa ialah memangkah di sepanjang garis, bukan dalam kotak.
course-classic-6-guide =
    Dua petak menghabiskan dua nombor, dalam mana-mana susunan. Pastikan kedua-dua petak tiada calon lain, dan
    berkongsi baris, lajur atau kotak.
course-classic-7-guide =
    Di sini pangkahan berlaku di dalam dua petak itu. Senaraikan tempat bagi setiap nombor yang tiada, dan cari dua
    senarai yang sama.
course-classic-8-guide = Petak tidak perlu ada ketiga-tiga nombor: 12, 23 dan 13 membentuk tiga serangkai.
course-classic-9-guide =
    Sukar dilihat. Tanya persamaan petak kosong yang lain dalam baris, lajur atau kotak itu: petak-petak itu membentuk
    set nyata.
course-classic-10-guide =
    Tandakan tempat satu nombor dengan token. Cuba kedua-dua pepenjuru segi empat itu, dan lihat persamaan
    hasilnya.
course-classic-11-guide =
    Tiga baris memerlukan nombor itu tiga kali, dan hanya ada tiga lajur untuknya. Tanya hasil hujah yang sama bagi
    dua baris, dan bagi empat.
course-greater-than-title = Sudoku Lebih Besar
course-greater-than-introduction =
    Teka-teki ini tidak memerlukan satu pun nombor diberi: tanda sudah memadai. Kamu akan menyelesaikannya dari 4x4
    hingga 9x9, sambil mengenal matematik tertib.
course-greater-than-guide =
    Untuk kelab matematik, dari kira-kira dua belas tahun, dalam sesi sembilan puluh minit. Lima pelajaran
    mengetepikan teka-teki demi matematiknya: tanda sesuatu blok membentuk tertib separa, dan isiannya ialah perluasan
    linear tertib itu.{"\u000A"}Kiraannya mengikut makalah Burgers, Smith dan Varga tentang Sudoku Lebih Besar
    (Involve, 2014). “whydoku census” menganalisis sebarang blok rekaan murid.
course-greater-than-1-guide =
    Minta murid membulatkan setiap petak terkecil sebelum menulis apa-apa. Setelah semua 1 masuk, petak baharu menjadi
    terkecil, dan 2 menyusul.
course-greater-than-2-guide =
    Biar murid cuba mengisi blok dahulu, dan mendapati sendiri bahawa ada yang mustahil. “Bagaimana kamu tahu?”
    sebenarnya ialah bukti secara aruhan.
course-greater-than-3-guide =
    Minta contoh lain yang hanya kadang-kadang boleh dibandingkan, seperti kotak yang muat di dalam kotak lain. Untuk
    menunjukkan dua petak tidak boleh dibandingkan, dua isian diperlukan.
course-greater-than-4-guide = Hujah yang sama dari atas. Apabila nombor kecil tersekat, tukar hujung.
course-greater-than-5-guide =
    Dua gambar rajah adalah sama jika garisnya sama, walau bagaimana pun susun aturnya. Petak yang sama tinggi tidak
    semestinya sama nilai: petak itu cuma tidak boleh dibandingkan.
course-greater-than-6-guide =
    Gambar rajah pokok memastikan kiraan tepat. “whydoku census blocks --box 2x3” menyemak blok terbaik murid.
course-greater-than-7-guide = Bahagikan kiraan antara kumpulan. Biar mereka meneka bilangan teka-teki sebelum bermula.
course-greater-than-8-guide =
    Kini tanda turut menyingkirkan nombor pertengahan. Tanya nilai yang mesti ada pada jirannya.
course-greater-than-9-title = Grid penuh
course-greater-than-9-guide =
    Isi kesemua sembilan 1, kemudian 9, dan bergerak ke tengah. Peruntukkan satu sesi penuh untuk satu teka-teki.
course-difference-title = Sudoku Beza
course-difference-introduction =
    Nombor di antara dua petak, yang dipanggil penanda, memberitahu bezanya, itu sahaja. Pada akhirnya kamu akan menyelesaikan teka-teki Beza
    Dupleks, yang langsung tiada nombor diberi.
course-difference-guide =
    Untuk kelab matematik yang boleh menyelesaikan Sudoku mudah, dari kira-kira sebelas tahun, dalam sesi sembilan
    puluh minit. Benang merahnya satu soalan: pasangan manakah yang masih mungkin?{"\u000A"}Teka-tekinya ialah Sudoku
    Beza Dupleks ciptaan Henry Kwok (majalah Plus, 2006). Untuk murid yang lebih muda, “whydoku course subtraction”
    bermula dengan aritmetik.
course-difference-1-guide =
    Biar kumpulan menemui 9 − d daripada jadual sendiri. Cermin, d kepada 10 − d, muncul semula dalam pelajaran 5.
course-difference-2-guide =
    Senaraikan pasangan bagi sesuatu beza, kemudian potong yang dilarang oleh baris atau lajur. Mulakan dengan beza
    terbesar: pasangannya paling sedikit.
course-difference-3-guide =
    Inilah hujah pasangan yang pertama: kita tidak tahu pasangan yang mana, jadi apakah yang benar bagi kesemuanya?
course-difference-4-guide =
    Jalur pelajaran 1, kini di dalam grid. Mulakan setiap senarai dari beza terbesar dalam deretan.
course-difference-5-guide =
    Wajibkan senarai penuh pasangan sebelum sebarang kesimpulan. Hujah bahawa sesuatu jalur mustahil sama nilainya
    dengan isian.
course-difference-6-guide =
    Tanya apa yang ditinggalkan oleh sesuatu pasangan untuk penanda lain dalam baris atau kotaknya.
course-difference-7-title = Beza Dupleks sepenuhnya
course-difference-7-guide =
    Mulakan pada beza 8 dan 7, dan pada deretan beza 1 yang bertanda. Peruntukkan satu sesi penuh untuk satu
    teka-teki.
course-subtraction-title = Sudoku Tolak
course-subtraction-introduction =
    Nombor di antara dua petak memberitahu bezanya. Tolak, tambah dan taakul sehingga grid penuh.
course-subtraction-guide =
    Latihan menolak dari kira-kira lapan tahun, dalam pelajaran kira-kira setengah jam. Pamerkan garis nombor 1 hingga
    9: beza ialah lompatan di atasnya, ke mana-mana arah.{"\u000A"}Minta ayat matematik di sebalik setiap langkah,
    seperti 7 − 3 = 4. Teka-teki ini berdasarkan Sudoku Beza Dupleks ciptaan Henry Kwok (majalah Plus, 2006).
course-subtraction-1-title = Beza hingga 6
course-subtraction-1-guide =
    Murid menjangka nombor yang besar berada di kiri. Tunjukkan bahawa bezanya sama dari kedua-dua arah.
course-subtraction-2-title = Pasangan yang sesuai
course-subtraction-2-guide =
    Senaraikan pasangan bagi sesuatu beza, kemudian potong yang dilarang oleh baris atau lajur. Mulakan dengan beza
    terbesar: pasangannya paling sedikit.
course-subtraction-3-title = Enam kali enam
course-subtraction-3-guide = Di sebelah petak yang berisi, paling banyak ada dua pilihan: tambah bezanya, atau tolak.
course-subtraction-4-title = Beza hingga 9
course-subtraction-4-guide =
    Tanya bagaimana bilangan pasangan berubah apabila beza membesar. Dengan nombor hingga 9, beza d ada 9 − d
    pasangan.
course-subtraction-5-title = Sembilan kali sembilan
course-subtraction-5-guide = Cari beza 8 dan 7 dahulu, kemudian bergerak keluar dari petak yang berisi.
course-killer-title = Sudoku Killer
course-killer-introduction =
    Sudoku Killer tiada nombor permulaan, hanya sangkar dengan jumlahnya. Tambah, tolak dan taakul sehingga grid
    penuh. Dalam kebanyakan pelajaran, dua teka-teki pertama sudah dimulakan untuk kamu.
course-killer-guide =
    Tiga pelajaran pertama ialah latihan menambah pada grid 4x4, dari kira-kira tujuh tahun. Selebihnya sesuai untuk
    umur sepuluh tahun ke atas, dalam pelajaran kira-kira empat puluh minit.{"\u000A"}Minta ayat matematik di sebalik
    setiap langkah, seperti 10 − 7 = 3. Biar murid membina sendiri jadual gabungan bagi dua petak sebelum anda
    mengedarkannya.
course-killer-1-title = Apa yang tiada?
course-killer-1-guide =
    Sangkar satu petak ialah hadiah. Selepas itu, cari sangkar yang ada satu petak kosong, dan tolak.
course-killer-2-title = Satu cara sahaja
course-killer-2-guide =
    Susun kepingan 1 hingga 4, dan bentuk 3, 4, 6 dan 7 dengan dua daripadanya. Mengapakah 2 + 2 tidak dibenarkan?
    Jumlah manakah yang ada dua cara?
course-killer-3-title = Setiap baris berjumlah 10
course-killer-3-guide =
    Tambah 1 + 2 + 3 + 4 dahulu. Peraturan ini dinamakan sempena grid 9x9, yang barisnya berjumlah 45; di sini
    jumlahnya 10, dan dalam grid 6x6, 21.
course-killer-4-title = Dua baris sekali gus
course-killer-4-guide =
    Lukis garis mengelilingi baris-baris itu, dan tandakan setiap sangkar yang sudah ditambah. Kebanyakan kesilapan
    ialah sangkar yang dikira dua kali.
course-killer-5-guide =
    Halaman untuk disimpan. Tanya mengapa jadual tujuh petak ialah jadual dua petak yang diterbalikkan.
course-killer-6-guide = Tanya: jika yang lain sekecil mungkin, berapakah yang tinggal untuk petak ini?
course-killer-7-guide =
    Senaraikan cara mengikut tertib, nombor terkecil dahulu, supaya tiada yang tertinggal. Kemudian potong yang
    dilarang oleh grid.
course-killer-8-guide = Tulis cara-cara itu satu di bawah yang lain, dan bulatkan nombor yang ada dalam kesemuanya.
course-killer-9-guide =
    Dua atau tiga petak yang berbaki ialah sangkar yang tidak dilukis. Semak sama ada petak itu saling melihat sebelum
    menganggap nombornya berlainan.
course-killer-10-guide =
    Apabila peraturan 45 memberi jumlah sebahagian sangkar, lukis garis merentasi sangkar dan tulis jumlah di setiap
    belah.
course-killer-11-guide =
    Lorekkan petak dalam dengan satu warna dan petak luar dengan warna lain, dan tulis bezanya sebagai persamaan
    sebelum sebarang nombor.
course-killer-12-title = Sembilan kali sembilan
course-killer-12-guide =
    Mulakan dengan jumlah berbintang dalam jadual, kemudian cuba peraturan 45 pada baris tepi, lajur tepi dan kotak
    penjuru.

course-chains-title = Sudoku, dari sayap hingga rantai
course-chains-introduction =
    Kursus ini bersambung daripada langkah tunggal, subset dan ikan. Setiap coraknya menyatakan perkara yang sama:
    jika yang ini tidak, maka yang itu ya. Di akhirnya kamu boleh mengikut pautan sebegitu sejauh yang perlu.
course-chains-guide =
    Untuk penyelesai yang telah tamat kursus klasik, dalam pelajaran kira-kira sejam. Mereka memerlukan tanda pensel
    yang lengkap. Minta mereka menyebut setiap pautan, "jika bukan ini, maka itu", sebelum menggunakan nama
    coraknya.
course-chains-1-guide = Mula dari X-Wing dan alihkan satu bucu. Tanya apa yang masih pasti.
course-chains-2-guide =
    Hujahnya sama dengan Pencakar Langit, dengan kotak menggantikan garis yang dikongsi. Biar murid menemuinya
    sendiri.
course-chains-3-guide =
    Cuba setiap nombor petak tengah. Silap paling lazim ialah menggugurkan calon dari petak yang melihat satu sayap
    sahaja.
course-chains-4-guide =
    Petak tengah kini turut mempunyai digit yang dikongsi, jadi ada tiga kes. Petak mesti melihat ketiga-tiganya untuk kehilangannya.
course-chains-5-guide =
    Andaikan kedua-dua petak mengambil nombor penghubung, dan cari baris, lajur atau kotak yang tiada tempat
    untuknya.
course-chains-6-guide =
    Tulis dua pelajaran pertama sebagai rantai empat petak, kemudian tambah dua lagi. Setiap pautan berselang
    mestilah nombor dengan dua tempat sahaja.
course-chains-7-guide =
    XY-Wing ialah rantai tiga petak. Baca setiap rantai dari kedua-dua hujung, dan semak bahawa maksudnya sama.
course-chains-8-guide =
    Kini kedua-dua jenis pautan boleh dicampur. Ulang kaji kursus ini, dan tulis setiap corak sebagai rantai
    sebegini.
