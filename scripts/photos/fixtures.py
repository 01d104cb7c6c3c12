#!/usr/bin/env python3
"""Draws the small pictures in fixtures/photos, and lists what each shows in expected.json."""

import json
import random
from pathlib import Path

from pictures import THEMES, Game, paper, photographed, play, screen
from PIL import ExifTags, Image, ImageOps

FOLDER = Path(__file__).resolve().parents[2] / "fixtures" / "photos"


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    dice, themes = random.Random(1), {theme.name: theme for theme in THEMES}
    games: dict[str, Game] = {}

    def shot(name: str, size: int, theme: str, side: int, marked: float = 0) -> Image.Image:
        games[name] = play(dice, 0.3, marked, size)
        return screen(dice, games[name], themes[theme], (side, side * 4 // 3))

    shot("dark.png", 9, "night", 660, 0.5).quantize(64).save(FOLDER / "dark.png", optimize=True)
    shot("six.webp", 6, "sepia", 420, 0.5).save(FOLDER / "six.webp", quality=80)
    shot("cmyk.jpg", 4, "plain", 200).convert("CMYK").save(FOLDER / "cmyk.jpg", quality=70)
    shot("progressive.jpg", 4, "bold", 240).convert("L").save(FOLDER / "progressive.jpg", progressive=True)
    first = shot("animated.webp", 4, "navy", 200)
    first.save(FOLDER / "animated.webp", save_all=True, append_images=[Image.new("RGB", first.size)])
    ink = ImageOps.invert(shot("transparent.png", 4, "grey", 200).convert("L"))
    Image.merge("LA", [Image.new("L", ink.size), ink]).save(FOLDER / "transparent.png", optimize=True)

    games["paper.jpg"], tag = play(dice, 0.25, 0, 9), Image.Exif()
    # Stored as a front camera might: on its side and mirrored.
    tag[ExifTags.Base.Orientation] = 5
    photo = photographed(dice, paper(dice, games["paper.jpg"]), (800, 640))
    photo.transpose(Image.Transpose.TRANSPOSE).save(FOLDER / "paper.jpg", quality=60, exif=tag)

    rows = (
        {"file": name, "givens": game.givens, "entries": game.entries, "marks": game.marks}
        for name, game in games.items()
    )
    (FOLDER / "expected.json").write_text(
        "[\n" + ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows) + "\n]\n"
    )


if __name__ == "__main__":
    main()
