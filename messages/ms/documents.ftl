## Around the pictures of a solve, machine-translated

run-in-brief = { $filled ->
        [0] Seterusnya kita memotong beberapa pilihan.
       *[other] Seterusnya kita boleh mengisi { $filled } petak.
    }
