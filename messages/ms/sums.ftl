### Machine-translated from English, and not yet checked by a native speaker.

placed-number = { $digit }
run-of = { $low } hingga { $high }
clue-name = { $sort ->
        [cage] sangkar { $sum } di { $cell }
        [plain-cage] sangkar di { $cell }
        [diagonal] pepenjuru { $sum } dari { $cell }
        [arrow] anak panah dari { $cell }
        [renban] garis renban dari { $cell }
        [whisper] garis bisikan dari { $cell }
        [sandwich] sandwic dari { $cell }
       *[total] jumlah { $sum } di { $cell }
    }
    .child = { $sort ->
        [cage] sangkar yang bertanda
        [plain-cage] sangkar yang bertanda
        [arrow] anak panah yang bertanda
        [total] petak-petak yang bertanda
       *[line] garis yang bertanda
    }
    .expert = { $sort ->
        [cage] { $sum }({ $count }) di { $cell }
        [plain-cage] sangkar di { $cell }
        [diagonal] pepenjuru { $sum } dari { $cell }
        [total] { $sum } di { $cell }
        [arrow] anak panah dari { $cell }
        [whisper] bisikan dari { $cell }
        [sandwich] sandwic dari { $cell }
       *[other] { $sort } dari { $cell }
    }
sum-equation = { $shape ->
        [both] { $gap ->
            [0] { $plus } sama dengan { $minus }
           *[other] { $plus } melebihi { $minus } sebanyak { $total }
        }
       *[other] { $plus } ialah { $total }
    }
    .expert = { $plus }={ $shape ->
        [both] { $minus }{ $gap ->
            [0] {""}
           *[other] +{ $total }
        }{ $working-count ->
            [0] {""}
            [1] {""}
           *[other] {" "}({ $working })
        }
       *[other] { $working }
    }
sum-brief = { $sort ->
        [run] { $clue } mesti berturutan
        [sandwich] { $clue } mesti berjumlah { $whole }
        [full] { $clue } mesti mengandungi setiap nombor
       *[other] { sum-equation } ({ $clue })
    }
    .expert = { $sort ->
        [run] { $clue }
        [sandwich] { $clue }
        [full] { $clue }
       *[other] { $clue }: { sum-equation.expert }
    }
balance-brief = { sum-equation } (peraturan { $each } pada { balance-place })
    .expert = { $each } pada { balance-place }: { sum-equation.expert }
balance-place = { $extent ->
        [grid] seluruh grid
       *[part] { $houses }
    }
sum-look = Lihat { $clue }.{ $sort ->
        [arrow] {" "}Jumlah petaknya sama dengan bulatannya.
        [run] {" "}Ia mengandungi { $length } nombor berturutan.
        [full] {" "}Ia ada { $length } petak, jadi mengandungi setiap nombor.
       *[sum] {""}
    }
    .child = Lihat { $clue }. { $sort ->
        [arrow] Jumlah nombor padanya ialah nombor dalam bulatan.
        [run] { $length } nombornya berturutan, dalam apa-apa susunan.
        [full] Ia ada satu bagi setiap nombor.
       *[sum] { $length ->
            [1] Ia hanya ada satu petak.
           *[other] Jumlah nombornya { $whole }.
        }
    }
sum-given = { $sort ->
        [run] { sum-has }
        [full] { sum-has }
        [arrow] { sum-has } { $shape ->
            [both] Jadi { sum-equation }.
            [turned] Itu memberi { $working }{ sum-for }.
           *[plain] Bakinya { $working }{ sum-for }.
        }
       *[sum] { $placed-count ->
            [0] { $cells-count ->
                [1] Ia hanya ada satu petak.
               *[other] { $cells } berjumlah { $total }.
            }
           *[other] { sum-has } Bakinya { $working }{ sum-for }.
        }
    }
    .child = { $placed-count ->
        [0] {""}
       *[other] Ia sudah ada { $placed }. { $sort ->
            [run] {""}
            [full] {""}
           *[other] { $shape ->
                [both] {""}
               *[other] { $working }{ $cells-count ->
                    [1] .
                   *[other] , jadi petak kosong berjumlah { $total }.
                }
            }
        }
    }
sum-has = { $placed-count ->
        [0] {""}
       *[other] Ia sudah ada { $placed }.
    }
sum-for = { $cells-count ->
        [0] {""}
       *[other] {" "}untuk { $plus }
    }
balance-look = { $houses-count ->
        [1] { $houses } berjumlah { $each }.
       *[other] { $extent ->
            [grid] Seluruh grid
           *[part] { $houses }
        } berjumlah { $houses-count } × { $each } = { $whole }.
    } Berapakah jumlah { balance-clue-word } di situ?
    .child = Lihat { balance-place }. { $houses-count ->
        [1] Ia ada satu bagi setiap nombor, dan jumlahnya { $each }.
       *[other] Setiap satu berjumlah { $each }, jadi semuanya { $whole }.
    } Berapakah jumlah { balance-clue-word } di situ?
balance-given = { balance-clues } { $arrows ->
        [0] {""}
       *[other] Kira setiap anak panah di situ sebagai bulatannya, jadi bulatan di dalam dikira dua kali.
    } { $outside-count ->
        [0] {""}
       *[other] Tanpa { $outside } yang sudah diisi di luar, jumlahnya { $within }.
    } { $inside-count ->
        [0] {""}
        [1] Satu lagi petak di situ sudah berisi { $inside }.
       *[other] Petak { $sums-count ->
            [0] {""}
           *[other] lain
        } yang sudah berisi di situ berjumlah { $inside }.
    } { $shape ->
        [both] Itu tidak termasuk { $innies }, tetapi termasuk { $outies } di luar. Jadi { $plus } { $gap ->
            [0] sama dengan { $minus }, kerana { $working }.
           *[other] melebihi { $minus } sebanyak { $working }.
        }
        [turned] Lebihannya, { $working }, terjulur di { $plus }.
       *[plain] { $cells-count ->
            [0] {""}
           *[other] Bakinya { $working }{ sum-for }.
        }
    }
    .child = { balance-clues } { $arrows ->
        [0] {""}
       *[other] Anak panah dikira sama dengan bulatannya.
    } { $outside-count ->
        [0] {""}
       *[other] Tolak { $outside } yang di luar: { $within }.
    } { $inside-count ->
        [0] {""}
        [1] Ada juga { $inside }.
       *[other] Nombor lain di situ berjumlah { $inside }.
    } { $shape ->
        [both] Jadi petak bertanda di dalam dan di luar berbeza sebanyak { $working }.
        [turned] Itu terlalu banyak, kerana { $cells } terjulur keluar: { $working }.
       *[plain] { $cells-count ->
            [0] Itu bukan { $whole }.
           *[other] Bakinya ada dalam { $cells }: { $working }.
        }
    }
balance-clue-word = { $clues ->
        [cages] sangkar
       *[clues] petunjuk
    }
balance-clues = { $sums-count ->
        [0] {""}
        [1] { $clues ->
            [cages] Satu sangkar
           *[clues] Satu petunjuk
        } { $sticking ->
            [0] terletak di dalam, dan
           *[other] di situ
        } berjumlah { $sums }.
       *[other] { $sticking ->
            [0] { $sums-count } { balance-clue-word } di dalam berjumlah { $sums }.
           *[other] Ambil { $sums-count } { balance-clue-word }: { $sums }.
        }
    }
sum-split = Petak itu sebahagian daripada { $clue }, jadi bakinya, { $plus }, ialah { $working }.
    .child = Baki sangkar itu berjumlah { $working }.

ways-of-sum = { ways-lacking } { $out ->
        [0] { $sets-count ->
            [1] Satu-satunya cara ialah { $sets }.
           *[other] Cara membentuknya ialah { $sets }.
        }
       *[other] { $sets-count ->
            [0] Tiada cara yang sesuai dengan calonnya.
            [1] Satu-satunya cara yang sesuai dengan calonnya ialah { $sets }.
           *[other] Cara yang sesuai dengan calonnya ialah { $sets }.
        }
    }
    .child = { ways-lacking.child } Kita boleh guna { $sets-count ->
        [1] { $sets } sahaja.
       *[other] { $sets }.
    }
    .expert = { $sets }
ways-of-run = { ways-lacking } Turutannya { $sets-count ->
        [1] mesti
       *[other] hanya boleh
    } dari { $sets }.
    .expert = { $sets }
ways-lacking = { $lacking-count ->
        [0] {""}
       *[other] Tiada petak kosongnya yang boleh menjadi { $lacking }.
    }
    .child = { $lacking-count ->
        [0] {""}
       *[other] Kita tidak boleh guna { $lacking } di sini.
    }
ways-in-order = Mengikut susunan itu, calonnya hanya membenarkan { $fillings }.
    .child = Dibaca ke kanan dan ke bawah, hanya { $fillings } yang sesuai.
    .expert = { $fillings }
ways-forced = { $cell } tidak boleh menjadi { $others }.
    .child = Satu daripada petak itu tidak boleh menerima { $others }.
    .expert = {""}
ways-sole = { $sets ->
        [1] Hanya { $cell } boleh menerima { $needed }.
       *[other] Setiap satunya ada { $needed }, dan hanya { $cell } boleh menerimanya.
    }
    .child = Kita perlukan { $needed }, dan hanya satu petak boleh menerimanya.
    .expert = {""}
ways-misfit = Jika { $cell } ialah { $lost }, { $others } perlu { $others-count ->
        [1] menjadi { $needs }, dan itu tidak boleh.
       *[other] berjumlah { $needs }, dan itu tidak boleh.
    }
    .child = Dengan { $lost } dalam satu petak, yang lain tidak sesuai.
    .expert = {""}
ways-no-fit = Jika { $cell } ialah { $lost }, petak lain tidak dapat melengkapkannya.
    .child = { ways-misfit.child }
    .expert = {""}

technique-sum-last-cell = Petak Terakhir
    .idea = Apabila sangkar, anak panah atau jumlah lain tinggal satu petak kosong, petak itu diisi dengan bakinya.

technique-rule-of-45 = Peraturan 45
    .idea = Setiap baris, lajur dan kotak mempunyai jumlah yang sama, iaitu 45 dalam grid 9x9. Apabila sangkarnya meninggalkan satu petak sahaja, atau terjulur satu petak, bezanya ialah nombor petak itu.

technique-rule-of-45-several = Peraturan 45 pada Beberapa Unit
    .idea = Dua baris grid 9x9 berjumlah 90, tiga baris 135, begitu juga lajur dan kotak. Apabila sangkarnya meninggalkan satu petak sahaja, atau terjulur satu petak, bezanya ialah nombor petak itu.
sum-last-cell =
    .look = { $look }
    .why = { $given }
    .child-look = { $look }
    .child-why = { $given }
    .expert = { $brief }

technique-single-combination = Gabungan Tunggal
    .idea = Sesetengah jumlah hanya boleh dibentuk daripada nombor berlainan dengan satu cara. Petak-petaknya mengandungi nombor itu, dan tiada yang lain.
single-combination =
    .look = { $look }
    .why = { $given } { $used-count ->
        [0] Satu-satunya cara membentuk { $total } daripada { $cells-count } nombor berlainan ialah
       *[other] Tanpa mengulang { $used }, satu-satunya cara membentuk { $total } daripada { $cells-count } nombor berlainan ialah
    } { $combination }. { $forced }
    .child-look = { $look } { $source ->
        [clue] Nombor berlainan manakah yang boleh membentuknya?
       *[houses] {""}
    }
    .child-why = { $given } Hanya { $combination } = { $total }. { $forced }
    .expert = { $brief }, { $combination }

technique-sum-range = Terkecil dan Terbesar
    .idea = Apabila petak lain dalam sesuatu jumlah sekecil mungkin, satu petak menjadi sebesar mungkin. Begitu juga sebaliknya.

technique-arrow-range = Julat Anak Panah
    .idea = Bulatan anak panah tidak kurang daripada jumlah terkecil petak-petaknya, dan tiada petak boleh terlalu besar hingga jumlahnya tidak muat dalam bulatan.
sum-range =
    .look = { $look } { $source ->
        [clue] { $bound ->
            [most] Sebesar
           *[least] Sekecil
        } manakah setiap petak?
       *[houses] {""}
    }
    .why = { $given } { $bounds }
    .child-look = { $look } { $source ->
        [clue] { $bound ->
            [most] Sebesar
           *[least] Sekecil
        } manakah nombor di situ?
       *[houses] {""}
    }
    .child-why = { $given } { $bounds }
    .expert = { $brief }, { $bounds }
sum-bound = { $opposite-count ->
        [0] {""}
       *[other] { $across } { sum-bound-own } { $opposite }.
    } { $others-count ->
        [0] Jadi { sum-bounded }
       *[other] { $all ->
            [1] Ambil mana-mana satu:
           *[0] { $cells-count ->
                [1] Ambil { $cells }:
               *[other] Ambil satu daripada { $cells }:
            }
        } { $others-count ->
            [1] petak yang satu lagi
           *[other] jumlah { $others-count } petak lain
        } { sum-bound-other } { $others }, jadi { $weight ->
            [1] nilainya
           *[other] { $weight } kali nilainya
        }
    } { sum-bound-own } { $limit }.
    .child = { $opposite-count ->
        [0] {""}
       *[other] Sebelah yang lain { sum-bound-own } { $opposite }.
    } { $others-count ->
        [0] {""}
       *[other] Jumlah petak lain { sum-bound-other } { $others }.
    } Jadi { $all ->
        [1] setiap petak
       *[0] { $cells-count ->
            [1] satu petak
           *[other] { $cells-count } daripada petak itu
        }
    } { sum-bound-own } { $limit }.
    .expert = { $cells }{ $bound ->
        [most] {"<="}
       *[least] {">="}
    }{ $limit }
sum-bounded = { $weight ->
        [1] { $cells }
       *[other] { $weight } × { $cells }
    }
sum-bound-own = { $bound ->
        [most] paling besar
       *[least] sekurang-kurangnya
    }
sum-bound-other = { $bound ->
        [most] sekurang-kurangnya
       *[least] paling besar
    }

technique-sum-combinations = Gabungan
    .idea = Senaraikan cara membentuk sesuatu jumlah daripada calon yang masih ada pada petaknya. Calon yang tiada dalam mana-mana cara dibuang.

technique-renban-range = Julat Renban
    .idea = Garis renban mengandungi nombor berturutan, jadi hanya beberapa turutan yang mungkin. Calon yang tiada dalam mana-mana turutan dibuang.
sum-combinations =
    .look = { $look } { $source ->
        [clue] Bagaimanakah ia boleh dilengkapkan?
       *[houses] {""}
    }
    .why = { $given } { $ways }
    .child-look = { $look } { $source ->
        [clue] Nombor manakah yang sesuai?
       *[houses] {""}
    }
    .child-why = { $given } { $ways }
    .expert = { $brief }, { $ways }

technique-sum-digit = Nombor dalam Setiap Gabungan
    .idea = Apabila setiap cara membentuk sesuatu jumlah menggunakan nombor yang sama, salah satu petaknya mengandungi nombor itu, jadi petak yang melihat semua tempatnya tidak boleh.

technique-renban-digit = Nombor dalam Setiap Turutan
    .idea = Apabila setiap turutan yang mungkin bagi garis renban mengandungi nombor yang sama, garis itu mengandunginya, jadi petak yang melihat semua tempatnya tidak boleh.
sum-digit =
    .look = { $look } { $source ->
        [clue] Adakah nombor yang mesti ada padanya?
       *[houses] {""}
    }
    .why = { $given } { $ways } Jadi ia perlukan { $required }, yang hanya boleh berada di { $holders }{ $holders-count ->
        [1] .
       *[other] . Petak yang melihat { $holders-count ->
            [2] kedua-duanya
           *[other] semuanya
        } tidak boleh memiliki { $required-count ->
            [1] nombor itu.
           *[other] mana-mana satunya.
        }
    }
    .child-look = { $look } { $source ->
        [clue] Adakah nombor yang mesti ada padanya?
       *[houses] {""}
    }
    .child-why = { $given } { $ways } Jadi ia perlukan { $required }. { $holders-count ->
        [1] Hanya satu petaknya boleh menerima nombor itu.
       *[other] Petak yang sejajar dengan semua bulatan tidak boleh memilikinya juga.
    }
    .expert = { $brief }, { $ways } perlukan { $required } di { $holders }
sum-digit-among =
    .look = { $look } Adakah nombor yang mesti ada dalam sesetengah petaknya?
    .why = { $given } Tanpa { $required } di { $holders }, calon lainnya tidak dapat membentuk jumlah itu. Jadi salah satu petak itu ialah { $required }, dan petak yang melihat { $holders-count ->
        [2] kedua-duanya
       *[other] semuanya
    } tidak boleh.
    .expert = { $brief } perlukan { $required } di { $holders }

technique-hidden-cage = Sangkar Tersembunyi
    .idea = Peraturan 45 mungkin meninggalkan beberapa petak (petak dalam), atau beberapa petak terjulur (petak luar). Jumlahnya diketahui, jadi boleh dibaca seperti sangkar, tetapi petak yang tidak saling melihat boleh mengulang nombor.

technique-cage-split = Pecahan Sangkar
    .idea = Apabila peraturan 45 memberi jumlah sebahagian sangkar, baki sangkar itu mempunyai jumlahnya sendiri.

technique-innies-less-outies = Dalam Tolak Luar
    .idea = Apabila sangkar meninggalkan petak (petak dalam) dan juga terjulur (petak luar), peraturan 45 memberi beza antara kedua-duanya.

technique-cage-clash = Pertembungan Sangkar
    .idea = Sesuatu gabungan tersingkir jika ia mengambil semua yang diperlukan oleh satu petak atau sangkar lain, atau jika ia tiada nombor yang hanya boleh diperoleh baris, lajur atau kotak daripada sangkar ini.
holder-cell = { $cells } ialah { $digits }.
    .expert = { $cells }={"{"}{ $digits }{"}"}
holder-cage = { $look } { $given } Itu hanya boleh { $sets }.
    .expert = { $brief } { $sets }
cage-clash =
    .look = { $look } { $source ->
        [clue] Adakah setiap gabungannya memberi ruang kepada petak lain?
       *[houses] {""}
    }
    .why = { $given } Itu hanya boleh { $sets }. { $obstacles } { $left-count ->
        [0] Tiada cara yang tinggal.
       *[other] Tinggal { $left }.
    } { $required-count ->
        [0] {""}
       *[other] Jadi ia mengandungi { $required }, dan petak yang melihat semua tempat bagi { $required-count ->
            [1] nombor itu
           *[other] salah satunya
        } tidak boleh.
    }
    .expert = { $brief }; { $obstacles }; tinggal { $left }
clash-with = { $other } { $out-count ->
        [1] Jadi { $out } tersingkir: ia
       *[other] Jadi bukan { $out }: setiap satunya
    } tidak meninggalkan apa-apa di situ.
    .expert = { $out } dihalang oleh { $other }
clash-locked = { $needed } bagi { $house } hanya boleh berada di petak-petak ini, dan itu menyingkirkan { $out }.
    .expert = { $needed } bagi { $house } ada di dalam

technique-killer-pair = Pasangan Killer
    .idea = Apabila dua sangkar, atau satu sangkar dan satu petak, saling melihat dan masing-masing perlukan satu daripada dua nombor yang sama, kedua-dua nombor itu habis digunakan.
killer-pair =
    .look = { $look } { $source ->
        [clue] Ia perlukan salah satu daripada nombor manakah?
       *[houses] {""}
    }
    .why = { $given } Itu hanya boleh { $sets }.{ line }{ $other }{ line }Masing-masing perlukan { $either }, dan tidak boleh yang sama. Jadi bersama-sama kedua-duanya mengandungi { $both }, dan petak yang melihat semua tempat bagi salah satunya tidak boleh memilikinya.
    .expert = { $both } dalam { $brief } { $sets } dan { $other }

technique-sum-parity = Ganjil Genap Jumlah
    .idea = Apabila semua petak sesuatu jumlah kecuali satu diketahui ganjil atau genap, jumlahnya menentukan petak yang terakhir.
sum-parity =
    .look = { $look } { $source ->
        [clue] Petak manakah yang ganjil, dan yang manakah genap?
       *[houses] {""}
    }
    .why = { $given } { $odd-count ->
        [0] {""}
       *[other] { $odd } ganjil.
    } { $even-count ->
        [0] {""}
       *[other] { $even } genap.
    } Supaya jumlahnya betul, { $last } mesti { parity-word }.
    .expert = { $brief }, { $last } { parity-word }
broken-sum =
    .look = { $look }
    .why = { $given } { $cause ->
        [no-cell] { $source ->
            [houses] Setiap petak di situ sudah dikira, tetapi jumlahnya tersasar sebanyak { $gap }
           *[clue] Tetapi tiada petak yang tinggal untuk mencukupkannya
        }
        [least] Tetapi jumlah terkecilnya ialah { $bound }
        [most] Tetapi jumlah terbesarnya ialah { $bound }
       *[candidates] Tetapi nombor yang masih boleh masuk di situ tidak dapat membentuknya
    }, jadi ini mustahil.
    .child-look = { $look } Bolehkah begitu?
    .child-why = { $given } { $cause ->
        [least] Nombor-nombor terkecil berjumlah { $bound }.
        [most] Nombor-nombor terbesar hanya berjumlah { $bound }.
       *[other] Tiada yang sesuai.
    } Jadi ini tidak betul.
    .expert = { $brief } tidak dapat dipenuhi
