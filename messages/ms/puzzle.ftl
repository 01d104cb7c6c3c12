### Machine-translated from English, and not yet checked by a native speaker.

size-out-of-range = saiznya { $size }; ia mesti dari { $least } hingga { $most }
wrong-cell-count = grid ini ada { $count } petak; grid { $size }x{ $size } ada { $cells }
wrong-candidate-count = calon disenaraikan untuk { $count } petak; grid ini ada { $cells }
digit-too-high = { $cell } berisi { $found }; grid { $size }x{ $size } menggunakan nombor 1 hingga { $highest }
box-does-not-fit = kotak { $rows } kali { $columns } tidak sesuai dengan grid { $size }x{ $size }, yang kotaknya ada { $size } petak
wrong-region-cover = kawasan meliputi { $count } petak; grid { $size }x{ $size } ada { $cells }
wrong-region-size = kawasan { $cell } ada { $count } petak; setiap satu mesti ada { $size }
not-a-cell = "{ $name }" bukan petak; tulis seperti r5c3 atau E3
not-a-house = "{ $name }" bukan unit; tulis seperti r5, c3, b4, d1 atau x1
not-a-mark = "{ $name }" bukan penanda seperti difference:1, ratio:2 atau sum:10
not-a-digit-to-ask = "{ $name }" bukan nombor; tanya seperti r5c3=4 atau r1c2=green
cell-outside-grid = { $cell } berada di luar grid { $size }x{ $size }
digit-outside-grid = { $digit } bukan nombor bagi grid { $size }x{ $size }
unknown-technique = "{ $name }" bukan teknik atau keluarga teknik
too-many-constraints = { $count } kekangan melebihi had { $limit }
too-many-houses = { $count } unit tambahan melebihi had { $limit }
in-constraint = constraints[{ $index }]: { $cause }
cell-named-twice = ia menamakan { $cell } dua kali
thermometer-too-short = termometer perlukan sekurang-kurangnya dua petak
wrong-house-size = unit grid { $size }x{ $size } ada { $size } petak, tetapi yang ini ada { $count }
constraint-without-type = ia tiada "type"
unknown-constraint = jenis kekangan "{ $name }" tidak dikenali; yang dikenali ialah { $known }
constraint-needs-two-cells = kekangan "{ $name }" perlukan 2 petak, tetapi yang ini ada { $count }
puzzle-not-an-object = teka-teki dalam JSON ialah objek dengan "size" atau "givens"
puzzle-without-size = teka-teki perlukan "size" atau "givens"
bad-puzzle-field = "{ $name }": { $cause }
bad-digit-in-field = "{ $name }": aksara { $place } ialah '{ $character }', bukan nombor atau '.'
givens-not-square = "givens" ada { $count } petak; grid { $size }x{ $size } ada { $cells }
line-too-short = garis perlukan sekurang-kurangnya dua petak
sum-without-cells = ia tiada petak untuk dijumlahkan
too-many-to-differ = { $count } petaknya mesti berlainan semuanya, tetapi grid { $size }x{ $size } hanya ada { $size } nombor
too-many-cells = ia ada { $count } petak, dan hadnya { $most }
wrong-circle-size = bulatan anak panah ada 1 hingga { $most } petak, bukan { $count }
sandwich-not-a-line = sandwic terletak pada baris atau lajur, bukan pada { $house }
too-many-wide = teka-teki ini ada { $count } sangkar, garis dan kekangan lain pada tiga petak atau lebih, dan hadnya { $limit }
