#!/usr/bin/env python3
"""The openly licensed fonts that train the digit model, and the others that test it. No family is in both.

Each is named by its Debian package, which is unpacked under target/ and not installed.
"""

import subprocess
import tempfile
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / "target" / "photo-fonts"

TRAINING_PRINT = {
    "liberation2": "LiberationSans-Regular LiberationSans-Bold LiberationSerif-Regular LiberationSerif-Bold"
    " LiberationMono-Regular",
    "urw-base35": "NimbusSans-Regular NimbusSans-Bold NimbusSansNarrow-Regular NimbusSansNarrow-Bold C059-Roman"
    " C059-Bold URWGothic-Book URWGothic-Demi URWBookman-Light URWBookman-Demi P052-Roman P052-Bold",
    "roboto-unhinted": "Roboto-Thin Roboto-Light Roboto-Regular Roboto-Medium Roboto-Black RobotoCondensed-Bold",
    "open-sans": "OpenSans-Light OpenSans-Regular OpenSans-Semibold OpenSans-Bold OpenSans-CondBold",
    "dejavu-core": "DejaVuSans DejaVuSans-Bold DejaVuSerif DejaVuSansMono",
    "freefont-ttf": "FreeSans FreeSansBold FreeMonoBold",
    "crosextra-carlito": "Carlito-Regular Carlito-Bold",
    "crosextra-caladea": "Caladea-Regular Caladea-Bold",
    "cantarell": "Cantarell-Regular Cantarell-Bold",
    "cabin": "Cabin-Regular Cabin-Bold",
    "inter": "Inter-Light Inter-Regular Inter-SemiBold Inter-ExtraBold",
    "quicksand": "Quicksand-Regular Quicksand-Bold",
    "league-spartan": "LeagueSpartan-Regular LeagueSpartan-Bold",
    "roboto-slab": "RobotoSlab-Regular RobotoSlab-Bold",
    "sil-charis": "CharisSIL-Regular CharisSIL-Bold",
    "oldstandard": "OldStandard-Bold",
    "linuxlibertine": "LinLibertine_R LinBiolinum_RB",
    "adf-gillius": "GilliusADF-Regular GilliusADF-Bold",
    "adf-universalis": "UniversalisADFStd-Regular UniversalisADFStd-Bold",
    "b612": "B612-Regular B612-Bold",
    "jetbrains-mono": "JetBrainsMono-Regular JetBrainsMono-Bold",
    "dosis": "Dosis-Medium",
    "play": "Play-Regular",
    "comfortaa": "Comfortaa-Bold",
    "vollkorn": "Vollkorn-Medium",
    "sil-andika": "Andika-Regular Andika-Bold",
    "oxygen": "Oxygen-Sans Oxygen-Sans-Bold",
}
TRAINING_HANDS = {
    "dkg-handwriting": "dkg dkgBI",
    "breip": "Breip",
    "bwht": "BecauseWeBuild-Regular BecauseWeLearn-Regular BecauseWeOrganize-Regular BecauseWeMentor-Regular"
    " BecauseWeConnect-Regular BecauseWeCreate-Regular",
    "humor-sans": "Humor-Sans",
    "sjfonts": "Delphine SteveHand",
    "tomsontalks": "TomsonTalks",
    "kristi": "Kristi",
    "smc-chilanka": "Chilanka-Regular",
    "dancingscript": "DancingScript-Regular",
    "seto": "setofont",
    "kiloji": "kiloji",
    "comic-neue": "ComicNeue-Italic",
}
# Each regular face is followed by its bold.
TEST_PRINT = {
    "lato": "Lato-Regular Lato-Bold Lato-Light Lato-Semibold",
    "karla": "Karla-Regular Karla-Bold",
    "manrope": "Manrope-Regular Manrope-ExtraBold",
    "paratype": "PTS55F PTS75F PTF55F PTF75F",
    "go": "Go-Regular Go-Bold",
    "clear-sans": "ClearSans-Regular ClearSans-Bold",
    "sora": "Sora-Light Sora-SemiBold",
}
TEST_HANDS = {"rufscript": "Rufscript010", "tlwg-purisa-ttf": "Purisa Purisa-Oblique"}


def files(fonts: dict[str, str]) -> list[Path]:
    """The file of each font. A package is fetched when it is first needed."""
    found = []
    for package, names in fonts.items():
        folder = FOLDER / f"fonts-{package}"
        if not folder.exists():
            FOLDER.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory() as scratch:
                subprocess.run(["apt-get", "download", "-qq", folder.name], cwd=scratch, check=True)
                subprocess.run(["dpkg-deb", "-x", next(Path(scratch).glob("*.deb")), folder], check=True)
        found += [min(path for path in folder.rglob(f"{name}.[ot]tf") if path.exists()) for name in names.split()]
    return found
