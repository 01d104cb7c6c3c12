## Fonts

font-to-install = no font here has { $characters }; install { $fonts }, or give a font file that has them
font-unknown = no font here has { $characters }; leave these characters out, or give a font file that has them
font-unreadable = this is not a whole TrueType or OpenType font with outlines (.ttf, .otf or .ttc)
font-in-file = cannot use the font { $name }: { $cause }
