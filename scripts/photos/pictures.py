#!/usr/bin/env python3
"""Draws screenshots and photos of games in progress, in fonts that the digit model has never seen.

`pictures.py KIND COUNT FOLDER` writes each picture with what it shows beside it, as JSON. `large` is `papers`
at 12 megapixels.
"""

import argparse
import functools
import json
import math
import os
import random
import subprocess
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import fonts
import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

WHYDOKU = os.environ.get("WHYDOKU", "target/debug/whydoku")
BOXES = {4: (2, 2), 6: (2, 3), 9: (3, 3)}
VARIANTS = ["cages", "signs", "lines", "regions"]
WORDS = "Fill the grid so that every row column and box holds each digit once Easy Time 12:47 Score 3580 Notes Undo"


@dataclass
class Game:
    size: int
    givens: list[int]
    entries: list[int]
    marks: list[list[int]]
    screen: bool = False
    about: str = ""
    unread: str = ""


@dataclass
class Theme:
    name: str
    ground: str
    thin: str
    thick: str
    given: str
    entry: str
    mark: str
    lit: str
    selected: str
    is_bold: bool = False
    given_ground: str | None = None
    wrong: str | None = None
    has_border: bool = True


THEMES = [
    Theme("navy", "#ffffff", "#bec6d4", "#344861", "#344861", "#0072e3", "#6e7c8c", "#e2ebf3", "#bbdefb", wrong="#e55c6c"),
    Theme("plain", "#ffffff", "#999999", "#000000", "#000000", "#1d6ae5", "#1d6ae5", "#f1f1f1", "#ffe680"),
    Theme("shaded", "#ffffff", "#979797", "#121212", "#000000", "#000000", "#707070", "#ffffff", "#ffda00", given_ground="#dfdfdf"),
    Theme("bold", "#fafafa", "#cccccc", "#444444", "#222222", "#222222", "#555555", "#eeeeee", "#d7e8ff", is_bold=True),
    Theme("sepia", "#f6ecd6", "#cdbb99", "#6b5433", "#3d2f1b", "#2e7d32", "#7d6a4a", "#ecdfc0", "#e5c878", True),
    Theme("grey", "#ffffff", "#e0e0e0", "#909090", "#111111", "#808080", "#808080", "#f4f4f8", "#dcdcf5", has_border=False),
    Theme("night", "#121212", "#3a3a3a", "#9a9a9a", "#eeeeee", "#64b5f6", "#a0a0a0", "#22262e", "#2c4468", wrong="#ff6b6b"),
    Theme("slate", "#2b303b", "#1c1f26", "#0c0d10", "#c8ccd4", "#e5b055", "#8d96a7", "#353b49", "#475069"),
    Theme("black", "#000000", "#444444", "#ffffff", "#ffffff", "#6fe08a", "#b0b0b0", "#161616", "#383838", True),
    Theme("ocean", "#0f2740", "#27496b", "#6fa3cf", "#f2f6fa", "#ff9ec4", "#9db9d3", "#163553", "#235a8c", has_border=False),
]  # fmt: skip


@functools.cache
def puzzles(size: int) -> list[tuple[str, str]]:
    def run(*arguments: str, text: str = "") -> str:
        return subprocess.run([WHYDOKU, *arguments], input=text, text=True, capture_output=True, check=True).stdout

    made = run("generate", "--size", str(size), "--count", "12", "--seed", "1", "--format", "json")
    solved = run("solve", "-", "--format", "json", text=made)
    pairs = zip(made.splitlines(), solved.splitlines(), strict=True)
    return [(json.loads(puzzle)["givens"], json.loads(answer)["solution"]) for puzzle, answer in pairs]


@functools.cache
def faces() -> tuple[list[Path], list[Path]]:
    return fonts.files(fonts.TEST_PRINT), fonts.files(fonts.TEST_HANDS)


@functools.cache
def font(path: Path, height: int) -> ImageFont.FreeTypeFont:
    """The font at the size where a digit is this high."""
    _, top, _, bottom = ImageFont.truetype(path, 100).getbbox("8")
    return ImageFont.truetype(path, height * 100 / (bottom - top))


def play(dice: random.Random, entered: float, marked: float, size: int = 0) -> Game:
    """A game with these shares of its blanks filled and marked. Some games have a mistake."""
    size = size or dice.choice([9, 9, 9, 9, 6, 4])
    (givens, solution), names = dice.choice(puzzles(size)), dice.sample(range(1, size + 1), size)
    game = Game(size, [0 if digit == "." else names[int(digit) - 1] for digit in givens], [], [])
    for given, truth in zip(game.givens, (names[int(digit) - 1] for digit in solution), strict=True):
        entry = 0 if given or dice.random() >= entered else dice.choice(names) if dice.random() < 0.04 else truth
        has_marks = not given and not entry and dice.random() < marked
        game.entries.append(entry)
        game.marks.append(sorted({truth, *dice.sample(names, dice.randint(0, 4))}) if has_marks else [])
    return game


def centred(pen: ImageDraw.ImageDraw, x: float, y: float, text: str, face: Path, height: float, ink: str) -> None:
    pen.text((x, y + height / 2), text, ink, font(face, round(height)), "ms")


def rule(pen: ImageDraw.ImageDraw, size: int, left: int, top: int, cell: int, theme: Theme, widths: list[int]) -> None:
    for is_thick, colour in enumerate([theme.thin, theme.thick]):
        for line in range(size + 1) if theme.has_border else range(1, size):
            start, width = line * cell - widths[is_thick] // 2, widths[is_thick] - 1
            if not is_thick or line % BOXES[size][0] == 0:
                pen.rectangle((left, top + start, left + size * cell, top + start + width), colour)
            if not is_thick or line % BOXES[size][1] == 0:
                pen.rectangle((left + start, top, left + start + width, top + size * cell), colour)


def prose(pen: ImageDraw.ImageDraw, dice: random.Random, box: tuple[int, int, int], height: int, ink: str) -> None:
    (left, top, bottom), face = box, font(dice.choice(faces()[0]), height)
    for y in range(top, bottom - 2 * height, 2 * height):
        pen.text((left, y), " ".join(dice.choices(WORDS.split(), k=14)), ink, face)


def screen(dice: random.Random, game: Game, theme: Theme, page: tuple[int, int], variant: str = "") -> Image.Image:
    size, pair = game.size, 2 * dice.randrange(len(faces()[0]) // 2)
    regular, bold = faces()[0][pair : pair + 2]
    cell = int(min(page) * (dice.uniform(0.88, 0.98) if page[0] < page[1] else dice.uniform(0.62, 0.8))) // size
    left, top = (page[0] - size * cell) // 2, (page[1] - size * cell) // 3
    image = Image.new("RGB", page, theme.ground)
    pen, selected = ImageDraw.Draw(image), dice.randrange(size * size)
    prose(pen, dice, (left, max(0, top - min(page) // 8), top), min(page) // 45, theme.mark)
    for key in range(size):
        centred(pen, left + (key + 0.5) * cell, top + (size + 0.7) * cell, str(key + 1), regular, cell / 2, theme.entry)
    height, small, in_row = cell * dice.uniform(0.42, 0.64), cell * dice.uniform(0.17, 0.23), dice.random() < 0.25
    for index, (given, entry, marks) in enumerate(zip(game.givens, game.entries, game.marks, strict=True)):
        row, column = divmod(index, size)
        x, y = left + column * cell, top + row * cell
        ground = theme.lit if row == selected // size or column == selected % size else theme.ground
        ground = theme.given_ground if given and theme.given_ground else theme.selected if index == selected else ground
        pen.rectangle((x, y, x + cell - 1, y + cell - 1), ground)
        if given or entry:
            ink = theme.wrong if theme.wrong and entry in game.givens[row * size :][:size] else theme.entry
            face = bold if given and theme.is_bold else regular
            centred(pen, x + cell / 2, y + cell / 2, str(given or entry), face, height, theme.given if given else ink)
        if in_row and marks:
            centred(pen, x + cell / 2, y + cell / 2, "".join(map(str, marks)), regular, cell * 0.17, theme.mark)
        for digit in [] if in_row else marks:
            rows, columns = BOXES[size]
            across, down = ((digit - 1) % columns + 0.5) / columns, ((digit - 1) // columns + 0.5) / rows
            place = x + cell * (0.05 + 0.9 * across), y + cell * (0.05 + 0.9 * down)
            centred(pen, *place, str(digit), regular, small, theme.mark)
    thin = max(1, round(cell * dice.uniform(0.008, 0.025)))
    widths = [thin, thin if variant == "regions" else thin + max(1, round(cell * dice.uniform(0.015, 0.04)))]
    rule(
        pen,
        size,
        left,
        top,
        cell,
        theme if variant != "regions" else replace(theme, thick=theme.thin),
        widths,
    )
    if variant:
        add_rule(pen, dice, variant, (left, top, cell), theme, regular)
    game.screen, game.about = True, f"{theme.name}, {regular.stem}, cells of {cell}"
    return image


def add_rule(
    pen: ImageDraw.ImageDraw, dice: random.Random, variant: str, grid: tuple[int, int, int], theme: Theme, face: Path
) -> None:
    """Draws a rule that the reader does not read onto a 9x9 grid."""
    left, top, cell = grid

    def line(points: list[tuple[float, float]], width: float, colour: str = theme.given) -> None:
        pen.line([(left + x * cell, top + y * cell) for x, y in points], colour, max(1, round(width * cell)))

    for y, x in (divmod(index, 9) for index in range(81)):
        if variant == "cages":
            for dash in (0.1 + 0.14 * step for step in range(6)):
                for side in (0.09, 0.91):
                    line([(x + dash, y + side), (x + dash + 0.07, y + side)], 0.015)
                wall = x + (0.09, 0.91, 0.91)[x % 3]
                if x % 3 != 1:
                    line([(wall, y + dash), (wall, y + dash + 0.07)], 0.015)
            if x % 3 == 0:
                centred(pen, left + (x + 0.24) * cell, top + (y + 0.21) * cell, "17", face, cell * 0.15, theme.given)
        elif variant == "signs" and x < 8 and dice.random() < 0.25:
            way = dice.choice([-0.07, 0.07])
            line([(x + 1 - way, y + 0.38), (x + 1 + way, y + 0.5), (x + 1 - way, y + 0.62)], 0.035)
        elif variant == "lines" and y % 3 == 0 and x in (0, 5):
            line([(x + 0.5, y + 0.5), (x + 1.5, y + 1.5), (x + 3.5, y + 1.5)], 0.2, "#999999")
        elif variant == "regions":
            # Each band of boxes leans to one side.
            if y % 3 == 0:
                line([(x, y), (x + 1, y)], 0.07)
            if x > 0 and x in (2 + y % 3, 5 + y % 3):
                line([(x, y), (x, y + 1)], 0.07)


def paper(dice: random.Random, game: Game) -> Image.Image:
    """A piece of a newspaper, lying flat."""
    size, cell, face, hand = game.size, 630 // game.size, dice.choice(faces()[0]), dice.choice(faces()[1])
    image, left = Image.new("RGB", (1000, 1000), dice.choice(["#f4f1e8", "#ffffff", "#e6e2da", "#f3e3d3"])), 185
    pen, ink = ImageDraw.Draw(image), dice.choice(["#1a1a1a", "#303030", "#1a1a1a", "#22305a"])
    for box in [(20, 20, left - 10), (20, left + 650, 990), (left + 660, left, left + 630)]:
        prose(pen, dice, box, dice.randint(11, 20), ink)
    theme = Theme("", "", dice.choice([ink, "#777777"]), ink, ink, "", "", "", "")
    rule(pen, size, left, left, cell, theme, [dice.randint(1, 2), dice.randint(3, 6)])
    height, biro = cell * dice.uniform(0.45, 0.68), dice.choice(["#27379b", "#27379b", "#707070", "#252525", "#b02a30"])
    for index, (given, entry) in enumerate(zip(game.givens, game.entries, strict=True)):
        x, y = left + index % size * cell, left + index // size * cell
        if given:
            centred(pen, x + cell / 2, y + cell / 2, str(given), face, height, ink)
        elif entry:
            mask = Image.new("L", (cell, cell))
            place = cell * dice.gauss(0.5, 0.05), cell * dice.gauss(0.5, 0.05)
            centred(ImageDraw.Draw(mask), *place, str(entry), hand, cell * dice.uniform(0.48, 0.7), "white")
            image.paste(biro, (x, y), mask.rotate(dice.gauss(-4, 6), Image.Resampling.BILINEAR))
    game.about = f"{face.stem}, {hand.stem} in {biro}"
    return image


def photographed(dice: random.Random, page: Image.Image, frame: tuple[int, int]) -> Image.Image:
    """The page on a table: curved, turned any way, seen from an angle and partly in shadow."""
    turn, zoom = dice.uniform(0, 2 * math.pi), dice.uniform(1080, 1400) / min(frame)
    tilts, bend, phase = [dice.uniform(-3, 3) / 1e4 for _ in range(2)], dice.uniform(0, 22), dice.uniform(0, 6)

    def source(x: float, y: float) -> tuple[float, float]:
        x, y = (x - frame[0] / 2) * zoom, (y - frame[1] / 2) * zoom
        depth = max(0.2, 1 + tilts[0] * x + tilts[1] * y)
        x, y = (x * math.cos(turn) - y * math.sin(turn)) / depth, (x * math.sin(turn) + y * math.cos(turn)) / depth
        return 500 + x, 500 + y + bend * math.sin(x / 170 + phase)

    step = min(frame) // 24
    tiles = [(x, y, x + step, y + step) for x in range(0, frame[0], step) for y in range(0, frame[1], step)]
    mesh = [((a, b, c, d), (*source(a, b), *source(a, d), *source(c, d), *source(c, b))) for a, b, c, d in tiles]
    page = page.filter(ImageFilter.GaussianBlur(dice.uniform(0.6, 1.7)))
    image = page.transform(frame, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR, fillcolor="#5a4632")
    light = Image.new("RGB", (64, 64), tuple(dice.randint(205, 250) for _ in range(3)))
    shadow = [(dice.randint(-20, 84), dice.randint(-20, 84)) for _ in range(3)]
    ImageDraw.Draw(light).polygon(shadow, (dice.randint(100, 190),) * 3)
    light = light.filter(ImageFilter.GaussianBlur(dice.uniform(0.5, 5))).resize(frame, Image.Resampling.BILINEAR)
    noise = np.random.default_rng(dice.randrange(1 << 30)).standard_normal((frame[1], frame[0], 1), np.float32)
    noisy = np.asarray(ImageChops.multiply(image, light)) + noise * dice.uniform(1, 5)
    return Image.fromarray(noisy.clip(0, 255).astype(np.uint8))


def with_hard_shadow(image: Image.Image, dice: random.Random) -> Image.Image:
    """As a hand or a phone casts it under a lamp: a wavy edge near the middle, a fraction of a cell wide."""
    y, x = np.mgrid[: image.height, : image.width] / max(image.size)
    turn, depth = dice.uniform(0, 2 * math.pi), dice.uniform(0.3, 0.7)
    across = (x - x.mean()) * math.cos(turn) + (y - y.mean()) * math.sin(turn)
    across += dice.uniform(0, 0.05) * np.sin(16 * y) + dice.uniform(-0.12, 0.12)
    light = 1 - depth * (1 + np.tanh(across / dice.uniform(0.005, 0.025))) / 2
    return Image.fromarray((np.asarray(image) * light[..., None]).astype(np.uint8))


def draw(kind: str, seed: int, folder: Path) -> tuple[Path, Game]:
    dice = random.Random(f"{kind} {seed}")
    if kind in ("papers", "large"):
        game, ending = play(dice, dice.choice([0, 0.2, 0.5, 1]), 0, 9 if kind == "large" else 0), "jpg"
        frame = (4032, 3024) if kind == "large" else dice.choice([(800, 600), (960, 1280), (1600, 1200)])
        image = photographed(dice, paper(dice, game), frame)
    else:
        variant = VARIANTS[seed % len(VARIANTS)] if kind == "variants" else ""
        game = play(dice, 0, 0, 9) if variant else play(dice, dice.choice([0, 0.2, 0.5, 0.8]), dice.choice([0, 0.4, 1]))
        page = dice.choice([(1080, 2340), (750, 1334), (1170, 2532), (720, 1520), (1920, 1080), (1440, 900)])
        image, game.unread = screen(dice, game, dice.choice(THEMES), page, variant), variant
        ending = dice.choice(["png", "png", "png", "jpg", "webp"])
    path = folder / f"{kind}-{seed}.{ending}"
    image.save(path, quality=dice.randint(75, 92), compress_level=1, method=0)
    return path, game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=["screens", "papers", "large", "variants"])
    parser.add_argument("count", type=int)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--first", type=int, default=0, help="the seed of the first picture")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    for seed in range(args.first, args.first + args.count):
        path, game = draw(args.kind, seed, args.folder)
        Path(f"{path}.json").write_text(json.dumps(asdict(game)))


if __name__ == "__main__":
    main()
