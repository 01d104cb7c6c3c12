### Machine-translated from English, and not yet checked by a native speaker.

generate-shidoku-level = teknik tunggal menyelesaikan setiap 4x4 klasik, jadi tiada yang bertahap { $level }; minta mild, atau saiz yang lebih besar
generate-signs-level = tiada { $kind } 4x4 dengan semua tandanya yang bertahap { $level }; minta saiz yang lebih besar, atau kurangkan penanda
generate-wrong-marks = teka-teki { $kind } tiada penanda yang digunakan oleh { $id }; jenis ini ada: { $kinds }
generate-pattern-too-large = tiada teka-teki { $size }x{ $size } yang memerlukan { $id }: di bawah { $least }x{ $least }, corak yang lebih kecil sentiasa memadai
generate-shidoku-technique = tunggal tersembunyi menyelesaikan setiap 4x4 klasik, jadi tiada yang memerlukan { $id }; minta saiz yang lebih besar
generate-never-needed = tiada teka-teki yang memerlukan { $id }: memangkah dengan pasangan, yang diajar sebelumnya, meninggalkan tunggal tersembunyi
generate-needs-boxes = { $id } menggunakan kotak, sedangkan teka-teki { $kind } tiada kotak
generate-other-level = { $id } ialah teknik tahap { $own }, jadi teka-teki yang sekadar memerlukannya bukan bertahap { $level }
generate-reversible = tanpa nombor diberi, menterbalikkan nombor memberi teka-teki { $kind } penyelesaian kedua; jenis duplex tidak memerlukannya
generate-few-givens = teka-teki { $kind } { $size }x{ $size } dengan kurang daripada { $fewest } nombor diberi ada beberapa penyelesaian
generate-many-givens = dengan { $givens } nombor diberi, tiada apa lagi untuk diselesaikan dalam grid { $size }x{ $size }
generate-asymmetric-givens = { $givens } nombor diberi tidak boleh mempunyai simetri ini dalam grid { $size }x{ $size }
generate-no-grid = tiada grid { $size }x{ $size } yang mematuhi peraturan { $kind }; minta saiz yang lebih besar
generate-no-marks = teka-teki { $kind } tiada penanda
generate-mark-count = teka-teki { $kind } { $size }x{ $size } muat 1 hingga { $most } penanda, bukan { $marks }
generate-size = teka-teki { $name } dibuat dari 4x4 hingga { $largest }x{ $largest }, bukan { $size }x{ $size }
generate-no-boxes = teka-teki { $name } tiada kotak untuk dibentuk
generate-thin-box = kotak perlukan sekurang-kurangnya dua baris dan dua lajur
generate-prime-size = tiada kotak yang sesuai dengan grid { $size }x{ $size }; minta saiz lain, futoshiki, atau jigsaw hingga 9x9

generate-only-repeats = cubaan seterusnya hanya memberi teka-teki yang sama dalam rupa lain
generate-none-found = ribuan cubaan tidak menemui teka-teki begitu, jadi mungkin tiada; cuba saiz atau tahap lain
generate-rare = teka-teki yang memerlukan { $id } jarang ada, jadi carian mungkin mengambil beberapa minit atau tidak berhasil
generate-too-few = { $made ->
        [0] teka-teki begitu tidak ditemui; cuba tahap atau saiz lain
       *[other] hanya { $made } teka-teki berlainan jenis ini ditemui; minta kurang
    }
