### Machine-translated from English, and not yet checked by a native speaker.

print-wrong-format = { $flag } tidak terpakai untuk format { $format }
print-unknown-extension = akhiran { $name } bukan format yang ditulis oleh perintah ini; tambah --format
print-pdf-to-terminal = PDF tidak boleh dipaparkan dalam terminal; namakan fail, seperti -o helaian.pdf
print-same-file = --key dan -o menamakan fail yang sama; tinggalkan --key untuk mendapat satu dokumen
print-no-folder = tidak dapat membuat { $name }: { $cause }
print-svg-of-many = gambar SVG menunjukkan satu teka-teki, tetapi input ada beberapa
print-position-of-many = kedudukan atau gambar adalah untuk satu teka-teki, tetapi input ada beberapa
print-more-help = Untuk bantuan lanjut, tambah --depth { $depth }.
print-shortest-of-se = --pipeline se ada satu laluan sahaja; tinggalkan --shortest
print-step-list = nombor langkah dijangka, seperti 7 atau 3,7-9
catalogue-advice = `whydoku techniques ID` menerangkan satu teknik, dengan contoh. --allow menerima id dan keluarga.
catalogue-name-one = namakan satu teknik, seperti `whydoku techniques x-wing`
worksheet-too-many = lembaran kerja memuatkan paling banyak { $most } teka-teki; kurangkan --count
worksheet-faulty = { $cause }; `whydoku explain` menunjukkan sebabnya
worksheet-rearranged = teka-teki sebegini tidak cukup, jadi { $count } ialah teka-teki lain yang disusun semula
worksheet-short =
    { $made } daripada { $wanted } teka-teki setahap telah dibuat; kurangkan --count, atau cuba saiz atau tahap lain
worksheet-few-in-files = input ada { $found } teka-teki, sedangkan { $wanted } diminta
course-line = { $title } ({ $count } pelajaran)
course-not-found = { $cause }; kursus terbina ialah { $names }
course-in-file = { $name }: { $cause }
course-own-needs = teka-teki setiap pelajaran memerlukan tekniknya sendiri; tinggalkan --needs
book-flag-for-new =
    { $flag } adalah untuk teka-teki baharu, sedangkan buku ini mengambil teka-tekinya daripada { $name }
book-source-only = --source menulis fail buku, bukan halamannya; namakan fail yang berakhir dengan .toml
