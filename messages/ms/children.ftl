### Machine-translated from English, and not yet checked by a native speaker.

colour-and-shape = { $shape } { $colour }
prompt-rules = Satu setiap jenis!
prompt-look = Lihat dan dengar.
prompt-colour = Warnakan bentuk.
prompt-find = Bulatkan setiap { $symbol }.
prompt-place = { $symbols ->
        [colours] Lukis satu bentuk lagi. Warnakan.
        [shapes] Lukis satu bentuk lagi.
       *[other] Isi satu petak.
    }
prompt-remove = Pangkah yang tidak boleh masuk.
prompt-missing = { $symbols ->
        [colours] Lukis dan warnakan
        [shapes] Lukis
       *[other] Tulis
    } yang tiada dalam setiap { house-sort }.
prompt-twins = Bulatkan yang kembar dalam setiap { house-sort }.
prompt-slip = Alamak! Bulatkan puncanya.
prompt-slip-removal = Alamak! Bulatkan yang mesti kekal.
prompt-justify = Yang ini betul. Bagaimana kamu tahu?
prompt-puzzle = { $symbols ->
        [colours] Isi semua petak. Warnakan.
       *[other] Isi semua petak.
    }
prompt-cut = Gunting kepingan. Tampalkan.
prompt-check = Betulkah? Tandakan ✓, atau bulatkan yang kembar.
house-sort = { $sort ->
        [row] baris
        [column] lajur
       *[box] kotak
    }
script-say = Katakan: { $words }
script-answer = Jawapan: { $words }
script-meet =
    Sebut keempat-empatnya bersama-sama, dan minta kanak-kanak menyentuh setiap satu: { $names }. Pada halaman kedua,
    biar mereka dapati bahawa setiap deret, melintang atau menegak, ada keempat-empatnya.
script-find = Katakan: Cari setiap { $name }, dan bulatkannya. Ada berapa semuanya? Adakah satu dalam setiap deret?
script-house =
    Katakan: Ini satu { house-sort }. Setiap { house-sort } yang gembira ada satu setiap jenis. Susunannya terpulang.
    Sentuh dan sebut nama mereka.
script-missing =
    Katakan: Setiap { house-sort } kehilangan seorang kawan. Sebut keempat-empat nama, dan sentuh setiap satu. Yang
    mana tidak dapat kamu sentuh? Letakkannya di petak kosong.
script-twins =
    Katakan: Dua yang sama ialah kembar. Kembar tidak boleh berkongsi { house-sort }. Bulatkan mereka. Siapakah yang
    tertinggal?
twins-answer = Dua kali: { $name }. Tertinggal: { $missing }.
script-cut =
    Katakan: Gunting ikut garis putus-putus. Letakkan setiap kepingan di petak kosong, supaya setiap baris, lajur dan
    kotak ada satu setiap jenis. Alihkan sehingga kamu pasti. Kemudian tampalkan.
script-check =
    Katakan: Sekarang kamu jadi cikgu. Semak setiap baris, kemudian setiap lajur, kemudian setiap kotak. Jika ada
    kembar, bulatkan. Jika tiada, tandakan betul.
checking-right = Yang ini betul.
checking-wrong = Di baris { $row }, lajur { $column }, { $name } ada kembar. Sepatutnya { $missing }.
topic-colours = Empat sahabat
goal-colours = Menamakan keempat-empatnya, dan mencari setiap satu dalam grid.
topic-rows = Baris
goal-rows = Mengetahui bahawa baris ada satu setiap jenis.
topic-columns = Lajur dan kotak
goal-columns = Mengetahui bahawa lajur dan kotak juga ada satu setiap jenis.
topic-cut = Gunting dan tampal
goal-cut = Menyiapkan satu grid penuh, dengan kepingan yang boleh dialihkan.
topic-checking = Betulkah?
goal-checking = Menyemak grid yang sudah siap, dan mencari yang salah.
