### Machine-translated from English, and not yet checked by a native speaker.

census-blocks = Blok { $shape } petak
census-patterns = corak tanda
census-acyclic = tanpa kitaran, jadi boleh diisi
census-one-filling = dengan tepat satu isian
census-most-fillings = isian terbanyak bagi satu blok
census-with-most = blok dengan isian sebanyak itu
census-cycles = kitaran yang mungkin
census-classes = kelas di bawah pantulan
census-of-size = bersaiz { $size }
census-class = kelas
census-class-size = blok
census-fillings = isian
census-example = satu contoh
census-shape = banci hanya untuk blok 2 hingga { $most } petak, dan { $shape } tidak termasuk
census-shape-expected = tulis sebagai baris x lajur, seperti 2x3

census-shidoku = Grid 4x4 petak
census-latin-squares = segi empat sama Latin
census-grids = grid Sudoku
census-first-box-fixed = dengan kotak pertama ditetapkan
census-fewest-clues = petunjuk paling sedikit untuk satu penyelesaian
census-fewest-clue-puzzles = teka-teki dengan petunjuk sebanyak itu
census-greater-than = teka-teki Lebih Besar
census-board-classes = kelas bloknya
census-board-grids = grid
census-board-solutions = penyelesaian bagi tandanya

census-minimal = Petak terkecil: { $count ->
        [0] tiada
       *[other] { $cells }
    }
census-maximal = Petak terbesar: { $count ->
        [0] tiada
       *[other] { $cells }
    }
census-fillings-of-block = Isian: { $count }
census-cycle = Tanda-tanda itu membentuk kitaran: { $cells }.
census-hasse = Gambar rajah Hasse, dari atas:
census-hasse-title = Gambar rajah Hasse bagi blok { $signs }
census-no-hasse = Jadi ia tiada gambar rajah Hasse.
census-not-a-sign = blok hanya mempunyai tanda < > ^ v dan titik, tetapi yang ini ada '{ $character }'
census-no-signs = blok itu tiada tanda; tulis blok 2x3 seperti '></v^v/<>'
census-line-length = baris { $number } blok itu sepatutnya ada { $wanted } tanda, tetapi ada { $found }
census-block-too-large = blok { $rows }x{ $columns } terlalu besar; hadnya { $most } petak
