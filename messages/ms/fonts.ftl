### Machine-translated from English, and not yet checked by a native speaker.

font-to-install = tiada fon di sini yang mempunyai { $characters }; pasang { $fonts }, atau berikan fail fon yang mempunyainya
font-unknown = tiada fon di sini yang mempunyai { $characters }; buang aksara ini, atau berikan fail fon yang mempunyainya
font-unreadable = ini bukan fon TrueType atau OpenType yang lengkap dengan garis bentuk (.ttf, .otf atau .ttc)
font-in-file = fon { $name } tidak dapat digunakan: { $cause }
