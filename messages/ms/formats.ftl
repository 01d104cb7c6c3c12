### Machine-translated from English, and not yet checked by a native speaker.

candidate-out-of-place = dalam rentetan calon, tempat ini berisi { $digit } atau kosong, bukan { $character }; jika ini beberapa grid, letakkan setiap satu pada barisnya sendiri
cell-without-candidates = { $cell } tiada calon
candidate-string-length = ini ada { $count } aksara; rentetan calon grid 9x9 ada 729

colour-letters = R, G, B dan Y
range-in-two-spellings = 1 hingga { $size } (atau 1 hingga { $last })
range = { $first } hingga { $last }
symbol-out-of-range = { $cell } berisi { $symbol }; grid { $size }x{ $size } menggunakan { $range }, dan . untuk petak kosong

is-utf-32 = ini UTF-32; simpan sebagai UTF-8
is-workbook = ini buku kerja atau arkib; simpan helaiannya sebagai CSV, atau buka arkib itu
is-gzip = ini dimampatkan dengan gzip; nyahmampatkan dahulu
is-picture = ini gambar atau PDF; taipkan sebagai teks, dengan . untuk petak kosong

rows-too-long = baris-baris ini ada { $size } petak; grid terbesar ialah { $most }x{ $most }
row-length-among-marks = baris { $row } ada { $count } petak; sepatutnya { $size }; tulis beza dalam kurungan, seperti (3)
row-length = baris { $row } ada { $count } petak; sepatutnya { $size }
lone-line = baris ini ada { $size } petak, bukan satu grid penuh; grid 9x9 ada 81
row-count = grid ini ada { $count } baris dengan { $size } petak; bilangan baris sepatutnya sama dengan petak sebaris
unknown-mark = { $found } bukan penanda; sepatutnya seperti <, v, (3), (1>), (o), (*) atau (X)
mark-not-between = penanda dalam baris terletak di antara dua petak; ^ dan v ditulis di antara dua baris
level-sign-between-rows = di antara dua baris, tulis v jika petak atas lebih besar, atau ^
mark-not-under-cell = penanda ini bukan di bawah petak; jajarkannya dengan baris di atas

rule-needs-number = tulis nombornya juga, seperti { $name } 3: r1c1 r3c2
rule-cell-count = peraturan { $name } tidak boleh ada { $count } petak; peraturan bagi satu pasangan ditulis sebagai { $name }: r1c1 r3c2
rule-line-not-known = teka-teki ini ada peraturan yang tidak dikenali whydoku: { $name }. Jika baris itu catatan, mulakannya dengan #
too-many-rule-lines = bilangan peraturan melebihi had { $limit }
marks-unnamed = nyatakan penanda yang mana, seperti all marked: difference 1
constraint-line = sepatutnya kekangan dalam JSON: { $cause }
candidates-line = sepatutnya petak dan nombornya, seperti r1c2=357, tetapi yang ada { $word }
candidates-outside = calon disenaraikan untuk { $cell }, yang berada di luar grid { $size }x{ $size }

walls-unclear = dinding tidak membahagikan grid ini kepada kawasan { $size } petak; semaknya, atau tambah baris "regions: …" dengan satu huruf bagi setiap petak

grid-cell-count = grid ini ada { $count } petak; grid { $size }x{ $size } ada { $cells }
rule-not-known = teka-teki ini ada peraturan yang tidak dikenali whydoku: { $name }
no-puzzle = tiada teka-teki di sini
at-line = baris { $line }, lajur { $column }: { $reason }
in-file-at = { $file }, { $placed }
in-file = { $file }: { $reason }
input-failed = { $cause }

key-needs-list = { $name } sepatutnya senarai
groups-as-houses = kumpulan tak bercantumnya ialah unit x{ $first } hingga x{ $last }
fog-of-war = kabus (foglight)
odd-sized-region = kawasan tambahan (extraregion) dengan { $count } petak
key-needs-two-cells = setiap { $name } perlukan dua petak
marked-cell-outside = { $cell } berada di luar grid { $size }x{ $size }
negative-rule-lifted = peraturan negatif bagi { $names } yang dibatalkan oleh titik bagi { $dot }
expected-number = sepatutnya nombor, tetapi yang ada { $text }
grid-not-square = grid ini bukan segi empat sama dengan paling banyak { $most } baris
pencil-mark-past-grid = ada tanda pensel yang melebihi nombor terbesar grid
cells-in-no-region = petak yang tiada dalam mana-mana kawasan

hodoku-fields = sepatutnya :teknik:nombor:grid:calon yang dibuang:
hodoku-symbol = sepatutnya nombor, . atau +, tetapi yang ada { $character }
hodoku-candidate = sepatutnya nombor, baris dan lajur, seperti 436

groups-without-boxes = kumpulan tak bercantum perlukan grid yang berkotak
windows-do-not-fit = Windoku perlukan grid dengan kotak segi empat sama, seperti 9x9

lone-row = baris { $size } petak ini bersendirian; sepatutnya { $size } baris sekali gus

expected-json = sepatutnya objek JSON
json-too-deep = JSON ini tersarang melebihi had { $limit }
this-json-value = nilai JSON ini
json-cut-short = ini bukan JSON yang sah: ia terpotong
json-invalid = ini bukan JSON yang sah: { $cause }
earlier-error = baris ini ialah ralat terdahulu: { $error }

past-size-limit = { $what } melebihi had { $limit } MB

grid-became-number = hamparan telah menukar grid ini menjadi nombor { $word }, dan digitnya hilang; import semula yang asal dengan lajur itu ditetapkan sebagai Teks
expected-digit = sepatutnya nombor atau . untuk petak kosong, tetapi yang ada { $found }
grid-rounded = hamparan telah membundarkan grid ini kepada { $kept } digit, dan selebihnya hilang; import semula yang asal dengan lajur itu ditetapkan sebagai Teks
grid-lost-zeros = grid ini ada { $count } petak; grid { $size }x{ $size } ada { $cells }. Jika ia dari hamparan, sifar di hadapannya telah hilang: import semula yang asal dengan lajur itu ditetapkan sebagai Teks

numbered-line = baris { $number }
is-binary = ini bukan fail teks

link-too-long = pautan ini melebihi had { $limit } KB
links-too-deep = pautan di dalam pautan melebihi had { $limit } lapisan
link-on-server = pautan ini hanya menamakan teka-teki yang disimpan di pelayan, sedangkan whydoku berfungsi di luar talian; buka dalam pelayar, dan salin gridnya atau pautan yang mengandungi seluruh teka-teki

not-a-pupil = baris { $line } tidak dianggap nama murid: { $text }
no-names = tiada nama di dalamnya
names-unclear = tidak jelas lajur mana yang mengandungi nama: { $columns }

xml-invalid = ini bukan XML yang sah: { $cause }
game-without-data = sepatutnya permainan dengan gridnya, seperti <game data="…"/>
game-version = petak permainan ini dalam format OpenSudoku versi { $version }; versi 1 hingga 5 boleh dibaca
game-field-count = permainan ini ada { $count } medan; sepatutnya { $width } bagi setiap 81 petak
game-cell = { $cell } permainan ini bukan nombor dengan catatan

other-size = teka-teki ini { $size }x{ $size }, tetapi yang diminta { $asked }x{ $asked }
other-boxes = teka-teki ini menetapkan kotaknya sendiri, tetapi kotak lain diminta
box-shape-expected = sepatutnya baris dan lajur sebuah kotak, seperti 2x3, atau none

link-damaged = pautan ini rosak atau terpotong; salin semula seluruhnya
link-unpacks-too-far = pautan ini melebihi had { $limit } MB apabila dinyahmampat

pencil-mark-too-high = { $cell } berisi { $word }; nombornya hanya hingga { $size }

unread-words = teks { $words }
unread-colours = petak berwarna
unread-drawing = lukisan di bawah { $name }
unread-field = medan { $name }
unread-both = { $first } dan { $second }
needs-prose = teka-teki ini nampaknya ada peraturan yang tidak dapat dibaca whydoku, dalam { $what }; tanpanya, penyelesaiannya bukan tepat satu
prose-not-used = whydoku tidak menggunakan { $what }; teka-teki ini diselesaikan dan digred dengan peraturan lainnya sahaja

no-puzzle-column = tiada lajur jadual ini yang mengandungi teka-teki
empty-puzzle-cell = baris ini kosong di bawah { $heading }
several-puzzles = ini mengandungi beberapa teka-teki, sedangkan hanya satu dikehendaki
column-without-table = satu lajur diminta, tetapi ini bukan jadual

position-cell-count = kedudukan ini ada { $count } petak; teka-tekinya ada { $cells }
position-digit-too-high = kedudukan ini ada nombor melebihi { $size } di { $cell }
position-changes-given = kedudukan ini ada { $value } di { $cell }, sedangkan teka-teki memberi { $given }
position-size = kedudukan ini { $found }x{ $found }, tetapi teka-tekinya { $size }x{ $size }

ruleset-classic = Peraturan sudoku biasa digunakan.
ruleset-jigsaw = Setiap baris, lajur dan kawasan bergaris tebal mengandungi nombor 1 hingga { $size } sekali sahaja.
ruleset-latin = Setiap baris dan lajur mengandungi nombor 1 hingga { $size } sekali sahaja, dan tiada kotak.
ruleset-candidates = Petak yang diberi tanda pensel mengandungi salah satu nombor itu.
ruleset-thermo = Nombor menaik di sepanjang setiap termometer, bermula dari bebulinya.
ruleset-white-dot = Nombor yang disambung titik putih kosong adalah berturutan.
ruleset-difference = Nombor yang disambung titik putih bernombor berbeza sebanyak nombor itu.
ruleset-black-dot = Antara dua nombor yang disambung titik hitam kosong, satu dua kali yang lain.
ruleset-ratio = Antara dua nombor yang disambung titik hitam bernombor, satu sekian kali yang lain.
ruleset-xv = Nombor yang disambung X berjumlah 10, dan yang disambung V berjumlah 5.
ruleset-diagonals = Nombor tidak berulang pada kedua-dua pepenjuru panjang.
ruleset-anti-knight = Petak yang terpisah satu langkah kuda catur mengandungi nombor berlainan.
ruleset-anti-king = Petak yang terpisah satu langkah raja catur mengandungi nombor berlainan.
ruleset-cage = Nombor dalam sangkar tidak berulang, dan jumlahnya ialah nombor di bucunya, jika ada.
ruleset-little-killer = Nombor dengan anak panah di luar grid ialah jumlah pepenjuru itu, dan nombor padanya boleh berulang.
ruleset-arrow = Jumlah nombor di sepanjang anak panah ialah nombor dalam bulatannya.
ruleset-pill = Jumlah nombor di sepanjang anak panah ialah nombor dalam bulatan panjangnya, dibaca dari kiri atau dari atas.
ruleset-whisper = Nombor berjiran pada garis hijau berbeza sekurang-kurangnya { $min }.
ruleset-renban = Garis ungu mengandungi nombor berturutan dalam apa-apa susunan, tanpa ulangan.
ruleset-palindrome = Garis kelabu tanpa bebuli dibaca sama dari kedua-dua hujung.
ruleset-sandwich = Nombor di luar baris atau lajur ialah jumlah nombor di antara 1 dengan { $size }.
ruleset-even = Segi empat kelabu mengandungi nombor genap.
ruleset-odd = Bulatan kelabu mengandungi nombor ganjil.
ruleset-disjoint = Petak di kedudukan yang sama dalam kotak berlainan mengandungi nombor berlainan.
ruleset-diagonal = Nombor tidak berulang pada pepenjuru dari { $from } ke { $to }.
ruleset-house = Petak-petak ini juga mengandungi setiap nombor sekali: { $cells }.
ruleset-not-consecutive = Kekangan negatif digunakan: nombor yang berkongsi sisi tanpa titik di antaranya tidak berturutan.
ruleset-no-ratio = Kekangan negatif digunakan: nombor yang berkongsi sisi tanpa titik di antaranya tidak bernisbah 1:{ $value }.
ruleset-no-sum = Kekangan negatif digunakan: nombor yang berkongsi sisi tanpa X atau V di antaranya tidak berjumlah { $value }.

section-without-grid = sepatutnya ada baris-baris grid di bawah tajuk ini
pencil-mark-lists = sepatutnya { $size } senarai tanda pensel, dipisahkan dengan koma
move-outside = satu langkah permainan tersimpan ini berada di luar petak 00 hingga 80 atau nombor 1 hingga 9 grid 9x9

this-file = fail ini
a-whole-number = nombor bulat
a-number = nombor
a-list = senarai dalam [ ]
toml-curly-quotes = { $cause }; gunakan tanda petik lurus, seperti "teks"
toml-single-brackets = { $cause }; gandakan kurungannya, seperti [[nama]]
toml-quoted-number = { $cause }; tulis nombor itu tanpa tanda petik
toml-invalid = { $cause }

block-too-wide = blok ini selebar { $count } petak; sepatutnya { $size }
block-row-count = blok ini ada { $count } baris; sepatutnya { $size }. { $unclear }
block-unclear = Tidak jelas di mana grid bermula dan berakhir; isikan 0 dalam petak kosongnya

expected-sign = sepatutnya salah satu tanda < > ^ v, tetapi yang ada { $found }
sign-count-unknown = di sini ada { $count } tanda: { $level } daripada < dan >, { $upright } daripada ^ dan v. Teka-teki Lebih Besar 9x9 ada 108, 54 setiap jenis; 6x6 ada 42 dan 4x4 ada 16

region-outside = satu kawasan atau sangkar ada petak di luar grid
hidden-cage = sangkar tersembunyi

sudokuwiki-length = papan ini ada { $count } aksara selepas S9B; sepatutnya 162
sudokuwiki-variant = hanya papan Sudoku biasa (S9B) boleh dibaca daripada pautan SudokuWiki
sudokuwiki-cell = { $cell } papan ini bukan nombor atau set calon; eksport semula teka-teki itu dari SudokuWiki

no-such-column = tiada lajur { $asked }; jadual ini ada { $columns }

tatham-seed = ini benih rawak, yang memerlukan penjana permainan itu sendiri; salin id dari Game, Specific
tatham-size = saiz grid mesti dari { $least } hingga { $most }
cage-with-repeats = sangkar yang nombornya boleh berulang
tatham-given = sepatutnya nombor hingga { $size }, atau huruf bagi deretan petak kosong
tatham-wall = sepatutnya huruf atau _ bagi dinding kawasan
tatham-wall-count = dinding itu tidak sesuai dengan grid { $size }x{ $size }
tatham-number = sepatutnya nombor dari 0 hingga { $size } bagi { $cell }
tatham-direction = sepatutnya U, R, D atau L bagi jiran { $cell }, tetapi yang ada { $letter }

words-in-list = sepatutnya ada teka-teki pada baris ini; mulakan komen dengan #
stray-rule = peraturan ini bukan milik mana-mana teka-teki; letakkannya betul-betul di bawah gridnya
only-words = tiada teka-teki di sini; sepatutnya grid nombor dengan . untuk petak kosong, pautan atau JSON

cannot-hold = { $format } tidak dapat menyimpan { $lost }, yang akan hilang; json, grid dan csv boleh menyimpan apa-apa teka-teki
error-comment = ralat: { $cause }
lost-size = grid { $size }x{ $size }
lost-empty-cell = petak tanpa calon
lost-signs = teka-teki yang tiada tanda pada sesetengah sempadan dalam kotak
lost-puzzle = teka-teki ini ({ $cause })
lost-constraints = kekangan { $name } teka-teki ini
lost-latin = grid tanpa kotak
lost-boxes = kotak { $rows } kali { $columns }
lost-regions = kawasan susun suai
lost-candidates-among-givens = calon terhad bersama nombor diberi sebanyak ini
lost-givens = nombor yang diberi dalam teka-teki ini
lost-candidates = calon terhad

clue-not-beside-grid = satu petunjuk { $name } bukan di sisi baris, lajur atau pepenjuru grid
cage-sums-in-one = sangkar di { $cell } ada dua jumlah
cage-without-sum = sangkar { $label } tiada jumlah; tulis { $label }=? jika memang tiada
sum-without-cage = ada jumlah untuk { $label }, tetapi tiada sangkar dengan huruf itu
cage-sum-twice = sangkar { $label } ada dua jumlah
cage-sum-count = ada { $sums } jumlah untuk { $cages } sangkar
cage-sum-order = huruf sangkar tidak mengikut urutan bacaan, jadi tidak jelas jumlah mana untuk sangkar mana; tulis setiap satu seperti a=12
cage-sum-unreadable = { $word } bukan jumlah; tulis setiap satu seperti a=12
cage-row-length = baris sangkar ini ada { $count } petak; sepatutnya { $size }
sudokuwiki-killer-length = killer SudokuWiki ini ada { $count } aksara untuk petaknya; sepatutnya { $expected }
