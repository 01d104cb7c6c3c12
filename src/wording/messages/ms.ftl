# Malay (Bahasa Melayu), for the child's voice. Machine-translated.
