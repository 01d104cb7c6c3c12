### Machine-translated from English, and not yet checked by a native speaker.

photo-other-kind = ini bukan gambar JPEG, PNG atau WebP; simpan dalam salah satu format itu, atau ambil tangkapan skrinnya
photo-damaged = gambar ini rosak, atau jenisnya tidak dapat dinyahkod: { $cause }
photo-too-large = gambar ini ada { $width } kali { $height } piksel; hadnya { $limit } juta
photo-file-too-large = gambar ini lebih besar daripada had { $limit } MB
photo-too-small = gambar ini ada { $width } kali { $height } piksel, terlalu kecil untuk memuatkan grid
photo-no-grid = tiada Sudoku 9x9, 6x6 atau 4x4 ditemui dalam gambar ini; tunjukkan seluruh grid, dengan jelas dan dari atas
photo-no-digits = terlalu sedikit nombor yang dapat dibaca pada grid dalam gambar ini; jika ada garisan atau bentuk, taip teka-teki itu
photo-other-size = grid dalam gambar ini terpotong, atau bukan 9x9, 6x6 atau 4x4
photo-needs-rules = gambar ini nampaknya ada { $what }, yang tidak dapat dibaca whydoku daripada gambar; dengan nombornya sahaja, penyelesaiannya bukan tepat satu, jadi taipkan teka-teki ini

photo-givens = nombor yang diberi, seperti yang dibaca daripada gambar:{ $grid }
photo-entries = bersama isian pemain:{ $grid }
photo-marks = tanda pensel: { $marks }
about-position = kedudukan: { $text }

photo-other-grids = gambar ini ada lebih daripada satu grid, dan yang terbesar telah dibaca; pangkas gambar untuk memilih yang lain
photo-rules-not-used = gambar ini nampaknya ada { $what }, yang tidak dibaca whydoku; sebarang tanda pensel turut ditinggalkan
photo-not-one-solution = penyelesaian bagi nombor yang diberi ini bukan tepat satu, jadi mungkin ada yang tersalah baca, atau ada peraturan yang tertinggal; bandingkan dengan gambar
photo-handwriting-left-out = tulisan tangan dalam { $cells } tidak dapat dibaca, lalu ditinggalkan
photo-check = semak { $cells }: { $reason }
photo-doubt-unclear = sukar dibaca
photo-doubt-corrected = dibaca begitu supaya teka-teki ada satu penyelesaian
photo-doubt-given-or-entry = mungkin nombor yang diberi, mungkin isian pemain
photo-doubt-handwriting = tulisan tangan mungkin tersalah baca
photo-doubt-marks = tanda pensel sukar dibaca
photo-doubt-cut-off = sebahagiannya di luar gambar
photo-cages = sangkar
photo-signs = tanda atau titik di antara petak
photo-lines = garisan atau bentuk dalam petak
photo-regions = kawasan tak sekata
