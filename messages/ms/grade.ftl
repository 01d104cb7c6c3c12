### Machine-translated from English, and not yet checked by a native speaker.

level-name = { $level ->
        [starter] permulaan
        [easy] mudah
        [mild] sederhana
        [difficult] sukar
        [fiendish] amat sukar
        [extreme] ekstrem
        [none] tiada
       *[other] { $level }
    }

grade-column = { $column ->
        [id] id
        [stars] bintang
        [minutes] minit
        [rating] skor
        [pearl] mutiara
        [diamond] berlian
        [effort] usaha
        [level] tahap
       *[hardest] tersukar
    }
grade-trouble = { $has_bound ->
        [1] had bawah:{" "}
       *[0] {""}
    }{ $status ->
        [no-solution] teka-teki ini tiada penyelesaian
        [multiple-solutions] teka-teki ini ada lebih daripada satu penyelesaian
        [timed-out] had masa tiba dahulu
       *[stuck] teknik yang dibenarkan tidak menyelesaikannya
    }
row-duplicate = sama dengan { $value }
row-same-solution = penyelesaian { $value } dalam rupa lain
row-better-label = labelnya sepatutnya { $value }

report-heading = Teka-teki { $id }: { $level }
report-starred = Teka-teki { $id }: { $stars }  { $headline }
report-no-grade = Teka-teki { $id }: tiada gred, kerana { $trouble }{ $is_faulty ->
        [1] ; `whydoku explain` menunjukkan sebabnya.
       *[0] .
    }
report-no-level = bukan mana-mana tahap ini
report-bound = Ini hanya { $trouble }.
report-figure = { $is_bound ->
        [1] sekurang-kurangnya { $value }
       *[0] { $value }
    }
report-level = Tahap     { $level }
report-rating = Skor      { $rating } (mutiara { $pearl }, berlian { $diamond })
report-effort = Usaha     { $effort }
report-hardest = Tersukar  { $step }, sebelum nombor ke-{ $digit } daripada { $blanks }
report-at-cell = { $name } di { $cell }
report-uncharted = Langkah mulai nombor ke-{ $digit } terlalu sukar untuk dicartakan{ $is_bound ->
        [1] .
       *[0] ; `whydoku explain --pipeline se` menunjukkannya.
    }
report-out-of-time = Had masa tiba sebelum nombor ke-{ $digit } dicartakan.
report-no-bottleneck = Tiada kesempitan: sentiasa ada beberapa jalan ke hadapan.
report-bottlenecks = Kesempitan
report-bottleneck = nombor ke-{ $digit } { $is_dry ->
        [1] tiada tunggal,{" "}
       *[0] {""}
    }{ $open ->
        [1] satu jalan
       *[other] { $open } jalan
    } ke hadapan: { $name } ({ $rating }) di { $cell }
report-techniques = Teknik, dengan bilangan nombor yang diisinya atau berapa kali ia diperlukan
report-unavoidable = tidak dapat dielakkan tanpa langkah yang lebih sukar
report-rating-needed = Dengan teknik yang dikira dalam skor, ia memerlukan langkah { $rating }.
report-all-avoidable = Tiada satu pun yang wajib: teknik lain, atau penerangannya, menemui jalan lain.

chart-title = Langkah yang ada sebelum setiap nombor
chart-of-puzzle = { chart-title } bagi teka-teki { $id }
chart-key = (! tiada tunggal)
chart-axis = nombor yang diisi
chart-no-single = tiada tunggal
chart-cut-short = tidak dicartakan mulai nombor ke-{ $digit }

collection-counts = Teka-teki: { $puzzles }. Digred: { $graded }. Rosak atau tidak terbaca: { $faulty }.{ $lower_bounds ->
        [0] {""}
       *[other] {" "}Digred dengan had bawah sahaja: { $lower_bounds }.
    }
heading-stars = Bintang
heading-level = Tahap
heading-label = Label
heading-technique-used = Teknik digunakan
heading-solved-by = Diselesaikan dengan
heading-puzzles = teka-teki
heading-share = bahagian
heading-rating = skor
heading-mean-effort = purata usaha
rating-range = { $low } hingga { $high }
collection-duplicates = Pendua dalam rupa lain: { $count }
collection-same-solutions = Teka-teki lain yang berkongsi penyelesaian dalam rupa lain: { $count }
collection-mislabelled = Label yang tidak sepadan dengan gred: { $count }
is-same-as = { $id } sama dengan { $first }
has-solution-of = { $id } mempunyai penyelesaian { $first }
is-mislabelled = { $id } dilabel { $label }, tetapi grednya { $better }
set-missing-candidates = satu yang tiada sahaja
set-naked-singles = tunggal nyata sahaja
set-hidden-singles = tunggal tersembunyi sahaja
set-singles = semua tunggal
set-marks = + tanda dan penanda
set-locked-candidates = + calon terkunci
set-pairs = + pasangan
set-subsets = + tiga dan empat serangkai
set-fish = + X-Wing, Ikan Todak dan Ubur-ubur
set-wings = + XY-Wing dan XYZ-Wing

levels-none = ia tiada [[level]] dan tiada jadual masa
levels-bad-time = dalam jadual masa, usaha dan saatnya mesti melebihi 0, low-seconds tidak melebihi high-seconds, dan kuasanya dari 0 hingga 10
levels-same-name = dua tahap bernama "{ $name }"
levels-in-level = tahap "{ $name }": { $cause }

fit-too-few = penyuaian perlukan { $least } teka-teki yang sah dengan masa dalam { $column }; yang ada { $found }
fit-found = Disuaikan: { $habits }, saat { $prices }, julat { $spread }
fit-built-in = Terbina:   { $habits }, saat { $prices }, julat { $spread }
fit-correlation = Korelasi pangkat dengan { $column }, bagi { $count } teka-teki, dan selang 95%-nya
fit-inside = Masa yang berada dalam julat minit
fit-minutes-cross-validated = minit, disahkan silang
fit-minutes-as-built-in = minit, seperti terbina
fit-stars-cross-validated = bintang, disahkan silang
fit-stars-as-built-in = bintang, seperti terbina
fit-cross-validated = usaha, disahkan silang
fit-as-built-in = usaha, seperti terbina
fit-level = tahap
fit-rating = skor
fit-fewer-clues = kurang petunjuk

solutions-none = tiada penyelesaian
solutions-none-clash = tiada penyelesaian: nombor yang diberi di { $first } dan { $second } bercanggah
solutions-several = ada beberapa penyelesaian, seperti { $first } dan { $second }
solutions-timed-out = had masa tiba dahulu
solutions-has = Teka-teki ini { $what }.
solutions-only = Inilah satu-satunya penyelesaian.
solutions-differ = Teka-teki ini ada beberapa penyelesaian. Dua ini berbeza dalam { $count } petak: { $cells }
solutions-unknown = Had masa tiba sebelum jawapan ditemui.
