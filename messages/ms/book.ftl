### Machine-translated from English, and not yet checked by a native speaker.

book-subtitle = { $count } teka-teki, { $levels ->
        [1] semuanya { $first }
       *[other] dari { $first } hingga { $last }
    }
book-copyright = Hak cipta © { $owner }
book-rights = Hak cipta terpelihara.
book-promise =
    Setiap teka-teki dalam buku ini ada tepat satu penyelesaian, dan boleh diselesaikan dengan kaedah yang diajar
    dalam buku ini.
book-publisher = Diterbitkan oleh { $name }
book-isbn = ISBN { $number }
book-how-to-play = Cara bermain
book-how-summary = Peraturan, tempat bermula, dan cara mengatasi kebuntuan.
book-begin-heading = Tempat bermula
book-begin =
    Pilih satu nombor, dan cari baris, lajur atau kotak yang tinggal satu tempat sahaja untuknya. Setiap nombor yang
    anda tulis membuka jalan kepada yang lain. Tulis hanya apabila anda tahu sebab ia mesti di situ.
book-begin-clues =
    Mulakan di tempat yang paling kurang pilihan, iaitu yang memerlukan nombor terkecil atau terbesar. Setiap nombor
    yang anda tulis membuka jalan kepada yang lain. Tulis hanya apabila anda tahu sebab ia mesti di situ.
book-marks-heading = Tanda pensel
book-marks =
    Apabila tiada lagi yang dapat diisi, tulis kecil-kecil dalam setiap petak kosong nombor yang masih boleh masuk.
    Kebanyakan teknik lanjutan memangkah sebahagiannya, sehingga tinggal satu sahaja.
book-stuck-heading = Jika anda buntu
book-stuck =
    Setiap bab bermula dengan teknik yang diperlukan. Di atas setiap teka-teki tertera halaman petunjuk dan
    jawapannya. Baris dikira dari atas, dan lajur dari kiri.
book-stuck-no-hints =
    Setiap bab bermula dengan teknik yang diperlukan. Di atas setiap teka-teki tertera halaman jawapannya. Baris
    dikira dari atas, dan lajur dari kiri.
book-chapter = Bab { $number }: { $level ->
        [starter] Permulaan
        [easy] Mudah
        [mild] Sederhana
        [difficult] Sukar
        [fiendish] Sangat Sukar
       *[extreme] Ekstrem
    }
book-range = { $more ->
        [0] Teka-teki { $first }.
       *[other] Teka-teki { $first } hingga { $last }.
    }
book-star-range = { $more ->
        [0] { $most }
       *[other] { $fewest } hingga { $most }
    }
book-stars = Jangkakan { $stars }.
book-how-hard = Jangkakan { $stars }, dan { $minutes } bagi setiap teka-teki.
book-minutes = Minit itu anggaran bagi orang yang kerap bermain: ambillah masa sesuka hati.
book-new = Baharu dalam bab ini: { $names }.
book-nothing-new =
    Tiada teknik baharu diperlukan, tetapi langkahnya lebih payah dicari. Inilah yang paling sukar, sekali lagi.
book-recalled = Daripada bab terdahulu: { $names }.
book-spare-grid = Grid lebihan
book-hints = Petunjuk
book-hints-summary = Bantuan di tempat setiap teka-teki tersekat.
book-hints-how =
    Setiap petunjuk adalah untuk saat paling sukar dalam teka-tekinya. Ia memberitahu tempat untuk dilihat dan perkara
    untuk dicuba. Ayat terakhir mendedahkan satu nombor, jadi tutuplah jika boleh.
book-next-digit = Hasilnya ialah { $digit } di baris { $row }, lajur { $column }.
book-no-hint = Grid ini sudah penuh.
book-answers-summary = Semua penyelesaian, dengan halaman teka-tekinya.
book-left-out = ditinggalkan: { $cause }
book-same-solution = teka-teki { $name } mempunyai penyelesaian yang sama dengan { $first }, mungkin dalam samaran
book-other-levels = ditinggalkan kerana berlainan tahap: { $count }
book-too-few = buku ini ada { $found } teka-teki, sedangkan { $wanted } diminta
book-level-short = { level-name }: kurang { $count }
book-empty = tiada teka-teki untuk dimasukkan ke dalam buku
book-too-many = sebuah buku memuatkan paling banyak { $most } teka-teki; nyatakan bilangannya dengan --count
book-out-of-range = { $key } mesti dari { $least } hingga { $most }
book-too-small = cetakan besar memerlukan halaman selebar sekurang-kurangnya 5.8 inci (148 mm)
