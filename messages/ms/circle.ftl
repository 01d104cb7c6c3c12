### Machine-translated from English, and not yet checked by a native speaker.

topic-orders = Tertib separa
goal-orders = Menentukan petak yang boleh dibandingkan dalam blok, dan mengenal tertib separa.
orders-term =
    Tulis a > b apabila ada laluan tanda yang menurun dari a ke b. Jika a > b dan b > c, maka a > c; dan dalam blok
    yang boleh diisi, a > a tidak pernah benar. Hubungan yang mempunyai dua sifat ini ialah tertib separa.
orders-term-comparable =
    Dua petak boleh dibandingkan jika satu lebih besar daripada yang lain dalam tertib ini. Petak yang semuanya boleh
    dibandingkan membentuk rantai. Tertib yang berupa satu rantai ialah tertib penuh.
orders-task = Bolehkah dibandingkan?
orders-which =
    Yang manakah lebih besar, { $a } atau { $b }? Berikan rantai, atau tunjukkan dengan dua isian bahawa kedua-duanya
    mungkin.
orders-comparable = { $chain } ialah rantai, jadi { $high } lebih besar daripada { $low } dalam setiap isian.
orders-incomparable =
    Tiada rantai menghubungkan { $a } dan { $b }, jadi kedua-duanya tidak boleh dibandingkan. Di sini { $a } lebih
    besar. Dalam isian { $other }, baris demi baris, { $b } pula lebih besar.
orders-bound-task = Sekecil mana, dan sebesar mana?
orders-bound = Berapakah nilai terkecil bagi { $cell }? Berapakah nilai terbesarnya?
orders-bounds =
    Petak di bawahnya dalam tertib: { $below }. Petak di atasnya: { $above }. Jadi ia sekurang-kurangnya { $below } +
    1 = { $least }, dan selebih-lebihnya { $count } − { $above } = { $most }.
orders-slip =
    Seorang kawan berkata: “Tiada tanda di antara { $a } dan { $b }, jadi mana-mana satu boleh lebih besar.”
    Mengapakah itu salah?
orders-why = Nombor dalam blok yang sudah diisi bertertib penuh. Mengapakah tandanya hanya membentuk tertib separa?
orders-because =
    Tanda hanya membandingkan jiran, jadi sebahagian tertib penuh itu hilang. Rantai mengembalikan sebahagiannya. Dua
    petak yang tidak dihubungkan oleh rantai tetap tidak boleh dibandingkan, dan sebab itulah satu blok boleh ada
    beberapa isian.
orders-divisors =
    Antara 1, 2, 3, 4, 6 dan 12, letakkan a di atas b apabila a ialah gandaan b yang lebih besar. Adakah itu tertib
    separa? Pasangan manakah yang tidak boleh dibandingkan? Cari blok 2x3 yang tandanya membentuk tertib yang sama.
orders-divisors-answer =
    Ya: gandaan bagi gandaan ialah gandaan juga, dan tiada nombor lebih besar daripada dirinya. Pasangan 2 dan 3, 3
    dan 4, serta 4 dan 6 tidak boleh dibandingkan. Tulis 1, 2, 4 di baris atas dan 3, 6, 12 di bawahnya: setiap tanda
    akan terbuka ke kanan atau ke bawah.
topic-shidoku = Berapakah bilangan teka-teki?
goal-shidoku = Mengira semua teka-teki Lebih Besar pada grid 4x4, seperti yang dibuat oleh Burgers, Smith dan Varga.
shidoku-term =
    Shidoku ialah Sudoku 4x4. Isi satu, letakkan tanda di antara semua jiran dalam setiap blok 2x2, dan padamkan
    nombornya. Yang tinggal itu teka-teki Lebih Besar hanya jika ada satu penyelesaian sahaja.
shidoku-classes =
    Memutar atau memantulkan blok tidak mengubah bilangan perluasan linearnya. Ini membahagikan blok 2x2 kepada tiga
    kelas, yang dibezakan oleh nombor yang bertentangan pepenjuru dengan 1.
shidoku-class = Kelas { $class }: 1 bertentangan dengan { $opposite }. Perluasan linear: { $count }.
shidoku-class-task = Kelas yang mana?
shidoku-solve-task = Adakah ini teka-teki?
shidoku-solve = Namakan kelas setiap blok. Kemudian cari semua penyelesaian.
shidoku-solutions = Kelas { $classes }. { $count ->
        [1] Satu penyelesaian: ia teka-teki.
       *[other] { $count } penyelesaian, dan ini salah satunya: bukan teka-teki.
    }
shidoku-why =
    Sebuah grid hanya ada blok kelas II. Mengapakah tandanya tidak mungkin menentukannya? Bagaimana pula kelas III?
shidoku-because =
    Dalam kelas II, 2 dan 3 bertentangan pepenjuru, jadi tiada tanda membandingkannya. Tukar setiap 2 dengan 3: grid
    itu masih Shidoku, dan tiada tanda berubah. Jadi ada dua penyelesaian. Dalam kelas III, 1 boleh ditukar dengan 2,
    atau 3 dengan 4, atau kedua-duanya, jadi ada empat.
shidoku-slip =
    Seorang kawan berkata: “Setiap grid penuh ada tandanya, jadi bilangan teka-teki sama dengan bilangan grid.”
    Mengapakah itu salah?
shidoku-slip-answer =
    Dua grid boleh mempunyai tanda yang sama. Tanda itu lalu ada lebih daripada satu penyelesaian, dan bukan teka-teki
    langsung.
shidoku-grids =
    Berapakah bilangan grid Shidoku yang penuh? Mula-mula kira grid yang blok kiri atasnya berbunyi 1, 2, 3, 4.
shidoku-grids-answer =
    Blok kanan atas boleh diisi dengan 4 cara, begitu juga blok kiri bawah. Daripada 16 itu, { $fixed } membolehkan
    blok terakhir diisi. Blok pertama boleh ditulis dengan 24 cara, jadi ada 24 × { $fixed } = { $grids } grid.
shidoku-puzzles =
    Berapakah bilangan teka-teki Shidoku Lebih Besar? Asingkan grid mengikut kelas bloknya, dan tolak grid yang tidak
    ditentukan oleh tandanya.
shidoku-type = { $grids } jenis ({ $classes })
shidoku-puzzles-answer =
    Kelas blok hanya bergantung pada nombor yang bertentangan pepenjuru. Daripada { $fixed } grid yang baru dikira,
    { $alike } mempunyai pasangan bertentangan yang sama dalam keempat-empat blok. Daripada 24 cara menamakan semula
    nombor grid begitu, 8 menjadikan semua bloknya kelas I, 8 kelas II dan 8 kelas III. Jadi tanda tidak menentukan
    grid ini: { $several }. Semakan grid yang lain, seperti dalam makalah itu, menunjukkan tandanya menentukannya:
    { $unique }. Jadi ada { $grids } − { $shared } = { $puzzles } teka-teki.
topic-pairs = Pasangan manakah yang sesuai?
goal-pairs = Mencari setiap pasangan nombor dengan beza tertentu, dan menggunakan beza besar untuk menentukan petak.
pairs-term =
    Jalur ialah sebahagian daripada satu baris, jadi petaknya berisi nombor berlainan dari 1 hingga 9. Nombor di
    antara dua petak ialah bezanya. Ia tidak memberitahu belah yang lebih besar.
pairs-example = Beza 7 hanya membenarkan pasangan 1 dan 8, serta 2 dan 9, masing-masing dalam mana-mana susunan.
pairs-task = Cari polanya
pairs-count = Berapakah pasangan yang bezanya 6? Bezanya 2? Bezanya d?
pairs-counted =
    3, 7 dan 9 − d. Nombor yang kecil boleh jadi apa-apa dari 1 hingga 9 − d, dan ia menentukan nombor yang besar.
pairs-middle = Nombor manakah yang tidak mungkin berada di sebelah beza 5? Beza 7? Beza d?
pairs-middle-answer =
    Di sebelah 5, nombor 5; di sebelah 7, nombor 3 hingga 7. Setiap nombor memerlukan pasangan yang d lebih atau d
    kurang, jadi nombor dari 10 − d hingga d tiada pasangan. Beza di bawah 5 tidak menyingkirkan apa-apa.
strip-task = Isi jalur dengan semua cara
strip-fill = Cari semua caranya, atau tunjukkan bahawa tiada cara.
strip-ways = { $count ->
        [0] Tiada. Nombor tengah memerlukan pasangan di setiap belah, satu di atas dan satu di bawah, dan 1 hingga 9 terlalu pendek untuk itu.
        [1] Satu sahaja: { $ways }.
       *[other] Ada { $count }: { $ways }.
    }
pairs-slip = Seorang kawan berkata: “Kedua-dua bezanya 5, jadi ini betul.” Mengapakah ia salah? Bolehkah dibetulkan?
pairs-slip-answer =
    Satu baris tidak boleh ada 2 dua kali. Jadi satu hujung mesti 5 lebih daripada nombor tengah dan satu lagi 5
    kurang, yang menjadikan bezanya 10. Jalur ini tidak boleh diisi.
pairs-mirror =
    Ambil grid yang sudah selesai dan tukar setiap nombor d kepada 10 − d. Apakah yang berlaku kepada bezanya? Apakah
    akibatnya bagi teka-teki?
pairs-mirror-answer =
    Tiada apa-apa berubah: (10 − a) − (10 − b) = b − a. Grid baharu itu Sudoku juga, jadi beza sahaja sentiasa
    meninggalkan sekurang-kurangnya dua penyelesaian. Teka-teki memerlukan nombor diberi selain 5, atau penanda yang
    menunjukkan belah yang lebih besar.
pairs-row =
    Isi satu baris penuh supaya bezanya, dari kiri, ialah 8, 7, 6, 5, 4, 3, 2 dan 1. Tunjukkan bahawa kamu sudah
    mendapat semua caranya.
pairs-row-answer =
    { $ways }. Beza 8 memerlukan 1 dan 9. Dari mana-mana satu, setiap beza berikutnya membawa kepada satu sahaja
    nombor yang belum digunakan. Kedua-dua baris ialah imej cermin: d dan 10 − d.
topic-duplex = Beza Dupleks
goal-duplex = Membaca penanda Sudoku Beza Dupleks ciptaan Henry Kwok, dan berhujah daripada pasangan yang dibenarkannya.
duplex-term =
    Sudoku Beza Dupleks tidak memerlukan nombor diberi. Nombor di antara dua petak ialah bezanya, dan beza 1 juga ada tanda, yang
    terbuka ke petak yang lebih besar. Jalur ialah sebahagian daripada satu baris, jadi tiada nombor berulang di
    dalamnya.
duplex-down = Kiri lebih 1
duplex-up = Kiri kurang 1
duplex-plain = Mana-mana boleh lebih besar
argue-heading = Hujah pasangan
argue-term =
    Dua penanda dalam satu baris berebut sembilan nombor yang sama. Senaraikan pasangan bagi setiap satu, dan simpan
    hanya yang boleh wujud bersama. Nombor yang digunakan oleh setiap pilihan pasti berada dalam salah satu daripada
    empat petak ini, dan tiada di tempat lain dalam baris itu.
argue-task = Berhujah daripada pasangan
argue-ask = Pasangan manakah yang boleh wujud bersama? Nombor manakah yang mesti ada dalam empat petak ini?
argue-pairs = Penanda { $first } membenarkan { $left }. Penanda { $second } membenarkan { $right }.
argue-answer = { $count ->
        [0] Setiap pilihan mengulang nombor, jadi tiada baris yang dua penanda ini terpisah: kedua-duanya mesti berkongsi petak.
       *[other] Bersama: { $together }. Petak lain dalam baris itu tidak boleh berisi { $taken }.
    }
duplex-slip =
    Seorang kawan telah mengisi jalur ini. Penanda manakah yang dilanggar? Tukar satu nombor untuk membetulkannya.
duplex-slip-answer = Tanda itu terbuka ke kiri, jadi petak kiri lebih 1 daripada 4, bukan kurang 1. Nombornya 5.
duplex-why =
    Beza sahaja sentiasa meninggalkan satu penyelesaian dan imej cerminnya. Mengapakah satu beza 1 yang bertanda cukup untuk memilih
    antaranya?
duplex-because =
    Penyelesaian kedua terhasil dengan menukar setiap d kepada 10 − d. Itu mengekalkan setiap beza, tetapi
    menterbalikkan setiap tanda. Jadi hanya satu daripada dua grid itu mematuhi tanda tersebut.
duplex-four =
    Satu baris ada empat penanda yang tidak berkongsi petak, dan semuanya menunjukkan beza yang sama. Beza manakah
    yang mungkin?
duplex-four-answer =
    1, 2, 4 dan 5. Sambungkan nombor yang berbeza d, untuk membentuk deretan. Bagi 3, deretannya 1–4–7, 2–5–8 dan
    3–6–9, dan setiap satu memberi satu pasangan sahaja. Bagi 4, deretannya 1–5–9, 2–6, 3–7 dan 4–8, yang memberi
    empat. Dari 6 ke atas hanya ada tiga pasangan atau kurang.
