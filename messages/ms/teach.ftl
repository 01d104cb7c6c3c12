### Machine-translated from English, and not yet checked by a native speaker.

sheet-title = Sudoku
key-of-sheet = Jawapan: { $title }
key-title = Jawapan
sheet-stuck = { $filled ->
        [0] Buntu pada permulaan?
        [1] Buntu selepas satu petak?
       *[other] Buntu selepas kira-kira { $filled } petak?
    } { $look } { $what }
sheet-hint-digit = Di manakah { $digit } boleh masuk?
sheet-hint-technique = Cuba { $name }.
lesson-numbered = Pelajaran { $number }: { $title }
key-of-lesson = Jawapan untuk { $title }
script-of-lesson = { $title } (untuk guru)
section-goal = Matlamat
section-rules = Peraturan
section-example = Contoh penyelesaian
section-finish = Siapkan yang ini
section-practice = Cari langkah seterusnya
section-mistake = Cari kesilapan
section-justify = Bagaimana kamu tahu?
section-reference = Untuk rujukan
section-puzzles = Teka-teki
section-colour = Mewarna
section-cut = Gunting dan tampal
section-explore = Untuk diteroka
goal-technique = Belajar mengenal { $name }, dan menerangkan sebab ia betul.
lesson-other-size = Langkah ini tidak muncul pada saiz yang diminta, jadi grid ini bersaiz { $size }x{ $size }.
todays-idea = idea hari ini
once-in-each = Sekali dalam setiap { house-sort }
fact = { $sort ->
        [greater] { $left } lebih besar daripada { $right }
        [less] { $left } lebih kecil daripada { $right }
        [difference] { $high } − { $low } = { $value }
        [ratio] { $low } × { $value } = { $high }
        [sum] { $left } + { $right } = { $value }
       *[other] { $left } dan { $right } sesuai dengan penanda ini
    }
fact-of-clue = { $sort ->
        [whisper] { $listed }: berjauhan
        [renban] { $listed }, dalam sebarang susunan
        [palindrome] { $listed }, dari mana-mana hujung
       *[sum] { $added } = { $sum }
    }
fact-both = { $first }, dan { $next }
legend-names = r2c3 ialah petak di baris 2 dan lajur 3.
legend-candidates = Setiap { symbol } kecil ialah calon petak itu: ia masih boleh masuk di situ.
legend-removed = Calon yang dibulatkan dan dikotakkan membentuk pola, dan calon yang dipangkah dibuang.
legend-placed = Yang baharu ialah { symbol } di dalam bingkai.
legend-order = Di sebelah grid, setiap petak dilukis di atas petak yang lebih kecil.
legend-supposed =
    Andaikan { symbol } yang dikotakkan itu betul. Anak panah penuh menuju ke { symbol } yang terpaksa masuk, dan
    garis halus menandakan yang tersingkir.
legend-links = Garis penuh bermaksud “jika bukan ini, maka itu”; garis putus bermaksud “jika ini, maka bukan itu”.
legend-numbers = Nombor dalam bentuk berlian sepadan dengan ayat bernombor dalam penerangan.
finish-removal = Apakah yang boleh dipangkah? Siapkan langkah ini.
    .child = Apakah yang boleh kamu pangkah?
finish-placement = Siapkan langkah ini: nyatakan apa yang masuk, di mana, dan sebabnya.
    .child = Masukkannya.
practice-task = Gunakan { $name } sekali dalam setiap grid. { $action ->
        [remove] Tandakan polanya, dan pangkah calon yang tersingkir.
        [place] Isi satu petak.
       *[either] Isi satu petak, atau pangkah calon.
    }
practice-hint = Petunjuk: { $look }
practice-others = Ini satu jawapan; mungkin ada yang lain.
claim-placement = Seorang kawan meletakkan { $digit } di { $cell }.
claim-removal = Seorang kawan berkata: “Calon yang dipangkah itu boleh dibuang.”
claim-is-right = Kawan kamu betul. Bagaimana kamu tahu?
slip-placement = { claim-placement } Mengapakah itu salah? Betulkannya.
    .child = { claim-placement } Alamak! Bulatkan yang menunjukkan sebab ia salah. Apakah yang patut kawan kamu buat?
slip-twin = { $digit } tidak boleh masuk di { $cell }: sudah ada satu dalam { $houses }.
slip-other-digit = { $digit } tidak boleh masuk di { $cell }: hanya { $right } yang boleh.
slip-other-cell =
    { $digit } tidak boleh masuk di { $cell }: { $house } ada satu tempat sahaja untuknya, iaitu di petak lain.
slip-removal =
    Seorang kawan telah menemui polanya, tetapi terlebih memangkah satu calon. Bulatkan calon itu. Mengapakah pola itu
    tidak menyingkirkannya?
slip-removal-answer =
    { $digit } di { $cell } mesti kekal: pola itu tidak menyingkirkannya, dan itulah jawapan petak itu.
puzzles-need =
    Setiap teka-teki ada satu penyelesaian dan memerlukan { $name }. Selebihnya hanya langkah yang kamu sudah tahu.
puzzles-known = Setiap teka-teki ada satu penyelesaian, dan hanya memerlukan langkah yang kamu sudah tahu.
puzzles-none =
    Latihan dalam pelajaran ini menggunakan kedudukan sahaja: tiada teka-teki penuh ditemui yang memerlukan { $name }
    tanpa langkah yang lebih sukar.
course-contents = Kandungan
guide-title = Panduan guru
guide-of-course = { guide-title }: { $title }
guide-known = Murid sepatutnya sudah tahu: { $names }.
guide-puzzles = Teka-teki penuh: { $count } ({ $levels }).
class-sheet-title = Teka-teki saya
class-sheets = Helaian yang berbeza untuk setiap seorang daripada { $count } murid.
in-lesson = pelajaran { $number }: { $cause }
note-no-puzzles = tiada teka-teki penuh ditemui untuk { $id }, jadi ada kedudukan sahaja
note-no-puzzles-no-singles = { note-no-puzzles }; jika murid sudah tahu langkah tunggal, tambah known = ["singles"]
note-disguises = { $id } jarang berlaku, jadi sebahagian teka-teki ialah satu teka-teki yang disusun semula
note-shared-solution = teka-teki { $numbers } mempunyai penyelesaian yang sama, mungkin dalam samaran
note-left-over = setiap murid mendapat bilangan teka-teki yang sama, jadi { $count } tidak digunakan
sheet-too-few = { $puzzles } teka-teki tidak cukup untuk { $sheets } helaian
sheet-no-solution = teka-teki { $name } tiada penyelesaian
sheet-several-solutions = teka-teki { $name } ada lebih daripada satu penyelesaian
class-too-large = kursus membuat helaian untuk paling banyak { $most } murid
lesson-on-family = { $id } ialah satu keluarga; pilih satu daripada { $members }
lesson-too-many = satu pelajaran memberi paling banyak { $most } teka-teki
lesson-minutes = satu pelajaran mengambil masa { $least } hingga { $most } minit
lesson-too-large = pelajaran menggunakan grid sehingga { $size }x{ $size }
lesson-no-example = { $id } tiada contoh
lesson-own-needs = teka-teki pelajaran ini memerlukan { $id }, dan tidak boleh dibuat supaya memerlukan teknik lain
course-one-subject = berikan sama ada technique atau topic
course-known = known: { $cause }
revision-too-early = ulang kaji memerlukan pelajaran terdahulu tentang sesuatu teknik
revision-no-puzzles =
    tiada teka-teki ditemui yang dapat diselesaikan dengan pelajaran terdahulu; minta lebih banyak nombor diberi
