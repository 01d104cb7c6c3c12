### Machine-translated from English, and not yet checked by a native speaker.

rule-houses = Isi grid supaya setiap { $boxes ->
        [none] baris dan lajur
        [regions] baris, lajur dan kawasan bergaris tebal
       *[boxes] baris, lajur dan kotak
    } ada { $all } sekali sahaja.
rule-each-listed = setiap satu daripada { $list }
rule-each-between = setiap { symbol } dari { $first } hingga { $last }
rule-each-counted = setiap satu daripada { $size } { symbol }
rule-colour = { $shape } ialah { $digit ->
        [1] { colour-red }
        [2] { colour-green }
        [3] { colour-blue }
        [4] { colour-yellow }
        [5] { colour-purple }
        [6] { colour-orange }
        [7] { colour-pink }
        [8] { colour-turquoise }
       *[9] { colour-white }
    }
rule-values = Nilainya ialah { $values }.
rule-diagonals = Begitu juga kedua-dua pepenjuru panjang.
rule-all-marked = Setiap pasangan begitu ditanda, jadi jiran tanpa tanda tidak memenuhinya.
rule = { $sort ->
        [greater] Tanda di antara dua petak terbuka ke nombor yang lebih besar dan menunjuk ke nombor yang lebih kecil.
        [difference] Nombor di antara dua petak ialah bezanya: yang besar tolak yang kecil.
        [white-dot] Titik putih menyambung nombor yang berbeza 1.
        [black-dot] Pada titik hitam, satu nombor dua kali yang lain.
        [ratio] Pada tanda ×, satu nombor sekian kali yang lain.
        [sum] Nombor selepas + ialah jumlah dua petak itu.
        [xv] Jumlah nombor ialah 10 pada X, dan 5 pada V.
        [thermo] Nombor menaik di sepanjang termometer dari bebulinya.
        [house] Setiap kumpulan petak berlorek juga ada setiap { symbol } sekali sahaja.
        [anti-knight] Dua petak sejauh satu langkah kuda catur tidak boleh ada { symbol } yang sama.
        [anti-king] Dua petak yang bersentuhan, walaupun di bucu, tidak boleh ada { symbol } yang sama.
        [even] Petak dengan segi empat kelabu ialah genap.
        [odd] Petak dengan bulatan kelabu ialah ganjil.
        [cage] Jumlah nombor dalam sangkar bergaris putus tertulis di bucunya. Tiada { symbol } berulang dalam sangkar.
        [plain-cage] Tiada { symbol } berulang dalam sangkar yang tidak bernombor.
        [diagonal] Nombor dengan anak panah kecil di luar grid ialah jumlah pepenjuru yang ditunjukkannya.
        [total] Jumlah petak dalam garis nipis tertulis selepas “=”, dan { symbol } boleh berulang di situ.
        [arrow] Jumlah nombor di sepanjang anak panah ialah nombor dalam bulatannya.
        [pill] Bulatan panjang dibaca sebagai satu nombor, dari kiri atau dari atas.
        [whisper] Jiran di sepanjang garis hijau berbeza sekurang-kurangnya { $value }.
        [renban] Garis ungu berongga memuatkan nombor berturutan, dalam apa-apa susunan dan tanpa ulangan.
        [palindrome] Garis kelabu bertitik dibaca sama dari kedua-dua hujungnya.
        [sandwich] Nombor di luar baris atau lajur ialah jumlah petak di antara 1 dengan { $value }.
       *[other] Peraturan “{ $sort }” berlaku di tempat yang ditanda.
    }

clue-region = kawasan { $number }
clue-house = kumpulan berlorek { $number }
clue-cell = { $sort ->
        [even] genap
        [odd] ganjil
       *[other] { $sort }
    }
clue-mark = { $sort ->
        [greater] lebih besar daripada { $other }
        [less] lebih kecil daripada { $other }
        [difference] beza dengan { $other } ialah { $value }
        [ratio] dengan { $other }, satu ialah { $value } kali yang lain
        [sum] jumlah dengan { $other } ialah { $value }
        [whisper] beza dengan { $other } sekurang-kurangnya { $value }
        [palindrome] sama dengan { $other }
       *[other] { $sort } dengan { $other }
    }
clue-wide = { $sort ->
        [cage] dalam sangkar { $sum } dengan { $others }
        [plain-cage] dalam sangkar dengan { $others }
        [total] berjumlah { $sum } dengan { $others }
        [circle] bulatan anak panah yang melalui { $others }
        [arrow] pada anak panah dengan { $others }, yang pertama ialah bulatannya
        [renban] pada garis renban dengan { $others }
        [alone] sangkar { $sum } bersendirian
        [row] jumlah sandwic barisnya ialah { $sum }
       *[sandwich] jumlah sandwic lajurnya ialah { $sum }
    }
