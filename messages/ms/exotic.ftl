### Machine-translated from English, and not yet checked by a native speaker.

technique-fireworks = Bunga Api
    .idea = Satu baris dan satu lajur bersilang dalam sebuah kotak. Jika sesuatu nombor hanya ada satu tempat di luar kotak pada setiap satunya, ia berada di salah satu tempat itu atau di persilangan. Tiga nombor begini memenuhi ketiga-tiga petak.
fireworks =
    .look = Di luar { $box }, { $digits } hanya boleh masuk di { $in-row } dalam { $row }, dan hanya di { $in-column } dalam { $column }.
    .why = Jika salah satunya tiada di kedua-dua petak itu, baris dan lajur itu memilikinya di dalam kotak, yang hanya boleh ada satu. Jadi ia berada di persilangan, iaitu { $crossing }. Tiga { symbol } itu memenuhi tiga petak tersebut, dan yang lain tidak muat.
    .expert = { $digits } di { $crossing },{ $in-row },{ $in-column }
slots-of = { $digits } dalam { $house }
    .expert = { $digits }{ $house }
slots-fill = Setiap calon petak-petak itu ialah salah satu daripada ini: { $slots }.{ line }Semuanya { $cells-count } { symbol }, dan setiap satu hanya boleh mengisi satu daripada { $cells-count } petak itu. Jadi semuanya diperlukan di situ, dan petak lain dalam baris, lajur atau kotaknya tidak boleh memilikinya.

technique-sk-loop = Gelung SK
    .idea = Pasangan petak membentuk lingkaran melalui empat kotak, dua baris dan dua lajur. Apabila unit-unitnya hanya dapat membekalkan nombor sebanyak petaknya, semuanya mesti digunakan.
sk-loop =
    .look = { $cells-count } petak ini membentuk lingkaran melalui empat kotak: { $cells }.{ line }
    .why = { slots-fill }
    .expert = { $cells-count } petak { $cells }, pautan { $slots }

technique-multi-sector-locked-set = Set Terkunci Berbilang Sektor
    .idea = Set nyata yang merentasi beberapa baris dan lajur. Apabila baris dan lajur itu hanya dapat membekalkan nombor sebanyak petak persilangannya, semuanya mesti digunakan.
msls =
    .look = Ambil { $cells-count } petak ini, di persilangan beberapa baris dan lajur: { $cells }.{ line }
    .why = { slots-fill }
    .expert = { sk-loop.expert }

technique-junior-exocet = Exocet Junior
    .idea = Dua petak asas dalam sebuah kotak mempunyai tiga atau empat calon. Apabila tiga garis silang meninggalkan terlalu sedikit tempat lain bagi setiap calon itu, dua petak sasaran mesti mengulang dua nombor asas.
junior-exocet =
    .look = Petak asas (A), { $base }, hanya boleh menjadi { $digits }. Lihat { $crosses }, dan petak sasaran (B), { $targets }.{ line }
    .why = Di luar { $band }, tiga garis itu mempunyai { $covers }.{ line }Jadi setiap { symbol } ini ada di situ paling banyak dua kali, dan satu daripada tiga garis itu memilikinya di dalam { $band }.{ line }Jika petak asas mengandunginya, tempat yang tinggal di situ hanyalah sasaran. Jadi sasaran mengandungi dua { symbol } yang sama dengan petak asas.
    .expert = { $digits }, asas { $base }, sasaran { $targets }, garis silang { $crosses }
exocet-cover = { $digit } hanya dalam { $houses }
