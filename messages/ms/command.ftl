### Machine-translated from English, and not yet checked by a native speaker.

note-line = nota: { $text }
error-line = ralat: { $text }
advice-line = bantuan: { $advice }
about-puzzle = teka-teki { $id }: { $text }
more-notes = { $count } nota lagi tidak ditunjukkan
puzzle-progress = teka-teki { $id }: { $empty_cells } petak lagi, langkah tersukar setakat ini { $rating }

examples-heading = Contoh:
exit-statuses = Status keluar: 0 selesai; 1 teka-teki, satu baris kelompok atau bukti bermasalah; 2 perintah atau fail tidak dapat difahami.
expected-seconds = perlukan bilangan saat, seperti 10 atau 0.5

standard-input = input piawai
the-argument = argumen
no-input = berikan teka-teki: satu fail, - untuk input piawai, atau grid itu sendiri
input-is-folder = { $name } ialah folder; namakan fail di dalamnya
cannot-read = tidak dapat membaca { $name }: { $cause }
advise-ignore-prose = jika itu tidak menambah peraturan, berikan --ignore-prose
advise-size = berikan bilangan baris dengan --size
advise-names-column = berikan tajuk atau nombornya dengan --names-column

standard-output = output
cannot-write = tidak dapat menulis { $name }: { $cause }
read-only = fail itu hanya boleh dibaca
output-is-input = { $name } juga merupakan input; tulis ke nama lain
two-outputs-one-file = dua output akan masuk ke fail yang sama, { $name }
output-not-written = tiada hasil, jadi { $name } tidak ditulis
extension-not-written = perintah ini tidak dapat menulis fail .{ $extension }; formatnya ialah { $formats }
extension-not-plain = perintah ini menulis teks biasa, bukan fail .{ $extension }

position-left-out = { $format } menyimpan teka-teki, bukan kedudukan pemain
boxless-kind = untuk teka-teki tanpa kotak, gunakan --kind futoshiki
random-seed = --seed { $seed } menghasilkan teka-teki ini semula
made-too-few = { $made } daripada { $count } teka-teki dihasilkan: { $why }
time-ran-out = masa sudah tamat; --time-limit memberi lebih masa
nothing-to-verify = { $name } tiada penerangan untuk disemak
nothing-to-verify-since = { nothing-to-verify }: { $reason }
invalid-line = tidak sah: { $text }

solve-see-explain = `whydoku explain` menunjukkan sebabnya.
chart-of-many = --chart melukis satu teka-teki, tetapi input mengandungi beberapa
chart-is-output = --chart dan -o menamakan fail yang sama
report-in-csv = laporan tidak muat dalam satu baris CSV; --reason menambah intinya, atau gunakan --format table atau json
summary-in-csv = ringkasan terdiri daripada beberapa jadual; gunakan --format table atau json
learn-format = skala yang dipelajari terdiri daripada beberapa jadual; gunakan --format table atau json, dan --save-levels untuk menyimpannya
labels-absent = tiada teka-teki yang berlabel, jadi tiada yang disemak
label-column-unclear = tidak jelas lajur mana yang mengandungi label, jadi tiada yang disemak; namakan satu daripada { $others } dengan --label-column
label-column-chosen = label diambil dari "{ $first }", bukan dari "{ $second }"; --label-column memilih yang lain
label-column-missing = tiada teka-teki yang ada isi di bawah "{ $asked }"; lajurnya ialah: { $others }

language-unknown = "{ $name }" bukan en, ms atau zh, dan tiada fail atau folder dengan nama itu
language-incomplete = { $name } kekurangan { $count } teks, seperti { $first }; teks itu dalam bahasa Inggeris, dan `whydoku messages --missing` menyenaraikannya
language-at-line = { $file }, baris { $line }: { $reason }
language-not-fluent = ini bukan mesej Fluent: { $cause }
language-not-utf-8 = ini bukan teks UTF-8
language-bad-escape = jujukan lepasan ini perlukan digit perenambelasannya
language-too-intricate = satu mesej boleh ada paling banyak { $most } kurungan
language-too-large = { $file }: mesej satu bahasa tidak boleh melebihi { $most } MB
language-unknown-id = tiada mesej { $id } untuk diterjemah, jadi yang ini ditinggalkan
language-unknown-variable = { $id } tidak diberi ${ $variable }, jadi ia ditinggalkan
language-repeated-id = { $id } muncul kali kedua, dan ditinggalkan
language-empty = tiada mesej di dalamnya; `whydoku messages` mencetak mesej untuk diterjemah
language-taken = bahasa ini sudah mempunyai mesejnya
