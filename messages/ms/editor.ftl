### Machine-translated from English, and not yet checked by a native speaker.

workbook-cell = helaian { $sheet }, sel { $cell }
workbook-at = { $place }: { $reason }
workbook-damaged = buku kerja ini rosak atau terpotong ({ $cause }); buka dalam program hamparan dan simpan semula
workbook-locked = buku kerja ini mempunyai kata laluan; simpan salinan tanpa kata laluan
workbook-old-or-locked = ini buku kerja .xls lama, atau yang mempunyai kata laluan; simpan sebagai .xlsx tanpa kata laluan
workbook-other-archive = ini arkib atau dokumen, bukan buku kerja .xlsx atau .ods; buka arkib itu, atau simpan sebagai buku kerja
workbook-expected = satu helaian diminta, tetapi ini bukan buku kerja
workbook-unpacked-limit = setelah dinyahmampatkan, buku kerja ini melebihi had { $limit } MB; simpan teka-tekinya sebagai CSV
workbook-cell-limit = dengan helaian { $sheet }, buku kerja ini melebihi had { $limit } juta sel, termasuk sel kosong di
    antaranya; padamkan sel terpencil yang jauh dari yang lain, atau simpan helaian itu sebagai CSV
workbook-no-sheet = tiada helaian { $asked }; helaian yang ada ialah { $sheets }
workbook-no-puzzle = tiada teka-teki ditemui dalam buku kerja ini
workbook-sheet-hidden = helaian { $sheet } tersembunyi, dan tidak dibaca
workbook-sheet-without-puzzle = helaian { $sheet } tidak mengandungi teka-teki
workbook-names-sheet = nama diambil dari helaian { $read }; helaian { $sheet } tidak digunakan
workbook-not-a-pupil = helaian { $sheet }, baris { $row } tidak dianggap nama murid: { $text }

workbook-format = Buku kerja dengan jadual yang sama seperti csv
workbook-not-written = buku kerja tidak dapat dibuat: { $cause }
workbook-too-many-rows = satu helaian memuatkan 1,048,576 baris dan 16,384 lajur, dan jadual ini lebih besar; tulis CSV
workbook-cell-too-long = { $place } akan melebihi 32,767 aksara yang muat dalam satu sel; tulis CSV atau JSON
workbook-to-terminal = buku kerja tidak dapat dipaparkan dalam terminal; namakan fail dengan -o

effort-expected = dijangka julat dalam saat, seperti 300..600, 300.. atau ..600
effort-backwards = usaha minimum melebihi usaha maksimum
generate-few-for-levels = { $levels } tahap memerlukan bilangan sekurang-kurangnya { $levels }; bilangan itu dibahagikan antara tahap
generate-at-level = { $level }: { $text }

editor-faulty = { $status ->
        [no-solution] ia tiada penyelesaian
       *[other] ia mempunyai lebih daripada satu penyelesaian
    }, jadi ia ditinggalkan
schedule-weekday = { $number ->
        [1] Isnin
        [2] Selasa
        [3] Rabu
        [4] Khamis
        [5] Jumaat
        [6] Sabtu
       *[7] Ahad
    }
schedule-column = { $column ->
        [date] tarikh
        [day] hari
        [stars] bintang
        [minutes] minit
        [level] tahap
        [effort] usaha
        [hardest] tersukar
        [id] id
       *[puzzle] teka-teki
    }
schedule-empty = tiada teka-teki
schedule-date-expected = dijangka tarikh sebagai tahun-bulan-hari, seperti 2027-01-04
schedule-on-day = { $day }: { $cause }
schedule-no-days = setiap hari dilangkau
schedule-impossible-day = { $day }: { $cause }. Atau ubah hari itu dengan --days; --print-days memberi fail untuk bermula
schedule-mixed = koleksi ini mencampurkan saiz atau jenis teka-teki, yang usahanya sukar dibandingkan

schedule-either = { $first } atau { $next }
schedule-both = { $first }; { $next }
schedule-solved-by = diselesaikan dengan { $names }
schedule-effort-from = usaha sekurang-kurangnya { $effort }
schedule-effort-to = usaha paling banyak { $effort }
schedule-any = sebarang teka-teki

schedule-too-few = hari { $day } tidak dapat diisi dalam { $empty } daripada { $count } minggu: { $suiting ->
        [0] tiada teka-teki belum guna yang sesuai
       *[other] hanya { $suiting } teka-teki berbeza yang belum digunakan dan sesuai
    } ({ $limits })
schedule-no-rise = hari { $day } tidak dapat diisi dalam { $empty } daripada { $count } minggu: yang sesuai ({ $limits })
    diperlukan pada hari lain, atau akan memutuskan kenaikan usaha minggu itu
schedule-advise-collection = tambah teka-teki sedemikian (generate menghasilkannya), kurangkan --weeks, atau ubah hari
    dengan --days; --print-days memberi fail untuk bermula
schedule-advise-new = carian menemui terlalu sedikit teka-teki sedemikian; panjangkan --time-limit, atau ubah hari dengan
    --days; --print-days memberi fail untuk bermula

press-puzzle = Teka-teki { $id }
press-answer = Jawapan bagi { $id }
press-width-expected = dijangka milimeter dari 10 hingga 1000
press-pixels = lebarnya akan menjadi { $width } piksel, dan hadnya { $most }; kurangkan lebar atau resolusi
press-png-failed = PNG tidak dapat dibuat: { $cause }
press-no-folder = folder { $name } tidak dapat dibuat: { $cause }
press-renamed = gambarnya dinamakan { $name }
press-unseen-rules = gambar tidak dapat menunjukkan peraturan { $rules }; cetak dalam perkataan di sebelah grid
press-written = { $count } fail ditulis ke { $folder }
