### Machine-translated from English, and not yet checked by a native speaker.

technique-unique-rectangle-1 = Segi Empat Unik Jenis 1
    .idea = Teka-teki yang ada satu penyelesaian tidak boleh berakhir dengan hanya dua nombor dalam segi empat petak yang merentasi dua kotak, kerana kedua-duanya boleh ditukar ganti. Apabila tiga bucu hanya ada dua nombor itu, bucu keempat mengandungi nombor lain.

technique-unique-rectangle-2 = Segi Empat Unik Jenis 2
    .idea = Segi empat petak yang merentasi dua kotak tidak boleh berakhir dengan hanya dua nombor, yang boleh ditukar ganti. Apabila calon lainnya hanya satu nombor di dua bucu pada satu sisi, salah satunya mengandungi nombor itu.

technique-unique-rectangle-3 = Segi Empat Unik Jenis 3
    .idea = Segi empat petak yang merentasi dua kotak tidak boleh berakhir dengan hanya dua nombor, yang boleh ditukar ganti. Jadi satu bucu mengandungi nombor lain. Bersama petak lain dalam baris, lajur atau kotaknya, ia boleh menghabiskan beberapa nombor.

technique-unique-rectangle-4 = Segi Empat Unik Jenis 4
    .idea = Segi empat petak yang merentasi dua kotak tidak boleh berakhir dengan hanya dua nombor, yang boleh ditukar ganti. Apabila sisi yang ada calon tambahan mesti mengandungi salah satunya, sisi itu tidak boleh mengandungi yang satu lagi.

technique-unique-rectangle-5 = Segi Empat Unik Jenis 5
    .idea = Segi empat petak yang merentasi dua kotak tidak boleh berakhir dengan hanya dua nombor, yang boleh ditukar ganti. Apabila calon lainnya hanya satu nombor di bucu bertentangan, atau di tiga bucu, salah satunya mengandungi nombor itu.

technique-unique-rectangle-6 = Segi Empat Unik Jenis 6
    .idea = Segi empat petak yang merentasi dua kotak tidak boleh berakhir dengan hanya dua nombor, yang boleh ditukar ganti. Apabila bucu bertentangan hanya ada dua nombor itu, dan satu nombor membentuk X-Wing pada segi empat itu, nombor itu masuk di bucu-bucu tersebut.
    .differs = Memadai jika nombor itu tiada tempat lain dalam dua baris itu, atau dalam dua lajur itu.

technique-hidden-rectangle = Segi Empat Tersembunyi
    .idea = Segi empat petak yang merentasi dua kotak tidak boleh berakhir dengan hanya dua nombor, yang boleh ditukar ganti. Satu bucu dengan dua nombor itu sahaja sudah memadai, apabila satu nombor terhad kepada segi empat itu dalam baris dan lajur bucu bertentangan.
rectangle =
    .look = { $cells } membentuk segi empat yang setiap bucunya { $state ->
        [worn] ada, atau pernah ada,
       *[whole] ada
    } calon { $pair }. { $floor } hanya boleh menjadi { $either }.
    .why = Jika bucu-bucu itu hanya mengandungi { $pair }, kedua-duanya boleh ditukar ganti menjadi penyelesaian kedua, sedangkan teka-teki ini hanya ada satu. { $ending }
    .expert = { $either } di { $cells }, { $ending }
rectangle-one-cell = Jadi { $roof } mesti { $extras }.
    .expert = { $extras } tambahan di { $roof }
rectangle-one-digit = Jadi salah satu daripada { $roof } mesti { $extras }, dan petak yang melihat { $roof-count ->
        [2] kedua-duanya
       *[other] ketiga-tiganya
    } tidak boleh.
    .expert = { $extras } tambahan di { $roof }
rectangle-subset = Jadi salah satu daripada { $roof } mesti { $extras }. Ambil bucu itu bersama { $others }, yang hanya boleh menjadi { $choice }. Itu menjadikan { $digits-count } petak dalam { $house } untuk { $digits } sahaja, jadi semuanya habis digunakan. Petak yang melihat semua tempat bagi salah satu nombor itu tidak boleh mengandunginya.
    .expert = { $digits } nyata dengan { $others }
rectangle-locked = Dalam { $houses }, { $x } tiada tempat di luar { $roof }. Salah satunya ialah { $x }. Jika yang satu lagi { $y }, bucu-bucu itu hanya mengandungi dua nombor tersebut.
    .expert = { $x } terkunci dalam { $houses }
rectangle-crossed = Dalam { $houses }, { $x } tiada tempat di luar segi empat itu. Jadi jika salah satu daripada { $roof } ialah { $x }, kedua-duanya begitu, dan bucu yang lain menjadi { $y }.
    .expert = { $x } terkunci dalam { $houses }
rectangle-hidden = Dalam { $houses }, { $x } tiada tempat di luar segi empat itu. Jadi jika { $opposite } ialah { $y }, kedua-dua bucu di sebelahnya menjadi { $x }, dan { $start } menjadi { $y }.
    .expert = { $x } terkunci dalam { $houses }

technique-avoidable-rectangle-1 = Segi Empat Boleh Elak Jenis 1
    .idea = Dua nombor dalam segi empat yang merentasi dua kotak boleh ditukar ganti, kecuali satu bucunya nombor yang diberi. Jadi apabila anda sendiri mengisi tiga bucu, bucu keempat mesti memecahkan corak itu.
avoidable-corner =
    .look = { $start } ialah { $x }, dan { $filled } ialah { $y }. Semuanya bukan nombor yang diberi, dan merupakan tiga bucu sebuah segi empat.
    .why = Jika { $opposite } ialah { $x }, { $x } dan { $y } boleh ditukar ganti menjadi penyelesaian kedua, sedangkan teka-teki ini hanya ada satu.
    .expert = { $x }/{ $y } di { $cells }

technique-avoidable-rectangle-2 = Segi Empat Boleh Elak Jenis 2
    .idea = Dua nombor dalam segi empat yang merentasi dua kotak boleh ditukar ganti, kecuali satu bucunya nombor yang diberi. Apabila anda sendiri mengisi dua bucu dan dua lagi berkongsi satu jalan keluar, salah satunya mengambil jalan itu.
avoidable-side =
    .look = { $start } ialah { $x } dan { $filled } ialah { $y }; kedua-duanya bukan nombor yang diberi. Petak itu membentuk segi empat dengan { $opposite }, iaitu { $x } atau { $extra }, dan { $side }, iaitu { $y } atau { $extra }.
    .why = Jika kedua-duanya bukan { $extra }, { $x } dan { $y } boleh ditukar ganti menjadi penyelesaian kedua, sedangkan teka-teki ini hanya ada satu. Jadi petak yang melihat { $opposite } dan { $side } tidak boleh menjadi { $extra }.
    .expert = { $x }/{ $y } di { $cells }, { $extra } tambahan
