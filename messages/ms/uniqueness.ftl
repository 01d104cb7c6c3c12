### Machine-translated from English, and not yet checked by a native speaker.

technique-unique-loop = Gelung Unik
    .idea = Jika satu lingkaran petak, dua dalam setiap baris, lajur dan kotaknya, hanya mengandungi dua nombor yang sama, kedua-duanya boleh ditukar ganti menjadi penyelesaian kedua. Teka-teki ini ada satu penyelesaian, jadi ada petak lingkaran itu yang mengandungi nombor lain.
unique-loop =
    .look = { $cells } semuanya ada calon { $pair }, dan setiap baris, lajur dan kotaknya mengandungi dua daripadanya.
    .why = Jika petak itu hanya mengandungi { $pair }, kedua-duanya boleh ditukar ganti dan teka-teki ini akan ada dua penyelesaian. Ia hanya ada satu. { $ending }
    .expert = { $pair } di { $cells }, { $ending }

technique-bug-plus-one = BUG+1
    .idea = Jika setiap petak kosong ada dua calon, dan setiap nombor ada dua tempat dalam setiap baris, lajur dan kotak, penyelesaiannya akan berpasangan. Apabila satu petak sahaja memecahkan corak itu, ia mengandungi nombor yang memecahkannya.

technique-bug = Kubur Dwinilai Semesta
    .idea = Jika setiap petak kosong ada dua calon, dan setiap nombor ada dua tempat dalam setiap baris, lajur dan kotak, penyelesaiannya akan berpasangan. Jadi salah satu calon di luar corak itu adalah benar.
bug =
    .look = Setiap petak kosong hanya ada dua calon, kecuali { $roof }.
    .why = Ketepikan { $extras }. Maka setiap petak ada dua calon dan setiap nombor ada dua tempat dalam setiap baris, lajur dan kotak. Grid begitu tidak pernah ada tepat satu penyelesaian, sedangkan teka-teki ini ada. { $ending }
    .expert = { $extras } tambahan, { $ending }
digit-in-cells = { $digits } di { $cells }
    .expert = ({ $digits }){ $cells }
roof-one-cell = Jadi { $roof } mesti { $extras }.
    .expert = jenis 1
roof-one-digit = Jadi salah satu daripada { $roof } mesti { $extras }, dan petak yang melihat semuanya tidak boleh.
    .expert = jenis 2
roof-locked = Jadi salah satu daripada { $roof } mesti { $extras }. Yang satu lagi mesti { $locked }, yang tiada tempat lain dalam { $house }.
    .expert = jenis 4, { $locked } terkunci dalam { $house }
roof-naked = Jadi salah satu daripada { $roof } mesti { $extras }. Bersama { $others }, petak itu menghabiskan { $digits } dalam { $house }.
    .expert = jenis 3, { $digits } nyata dengan { $others }
roof-hidden = Jadi paling banyak satu daripada { $roof } ialah { $either }. Dalam { $house }, { $digits } tiada tempat lain selain { $others }, jadi semua petak itu diperlukan.
    .expert = jenis 3, { $digits } tersembunyi dengan { $others }
