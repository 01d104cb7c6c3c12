#!/usr/bin/env python3
"""Draws the single cells that the digit model learns from, as src/formats/photo/patch.rs would cut them."""

import math
import random
from pathlib import Path
from typing import Any

import cv2
import fonts
import numpy as np
from PIL import Image, ImageDraw, ImageFont

Pixels = Any

SIDE = 32
SPAN = 1.2  # cells across a patch
CANVAS = 2 * SIDE
CELL = CANVAS / SPAN
MIDDLE = CANVAS / 2
GLYPH = 40  # the height of a digit in its sheet of 64 pixels

# The outputs, as in src/formats/photo/network.rs. 1 to 9 are print.
EMPTY, HAND, SMALL, TURNED, CONTENTS = 0, 9, 19, 20, 21
PLAIN, CAGE, SIGN, LINE, EXTRAS = 0, 1, 2, 3, 4


def glyphs(path: Path) -> list[Pixels]:
    """The digits 0 to 9, each centred and of one height."""
    font, sheets = ImageFont.truetype(path, 120), []
    for digit in "0123456789":
        image = Image.new("L", (300, 300))
        ImageDraw.Draw(image).text((80, 50), digit, font=font, fill=255)
        ink = np.asarray(image.crop(image.getbbox()), np.float32) / 255
        width = min(62, max(2, round(ink.shape[1] * GLYPH / ink.shape[0])))
        sheet, left = np.zeros((64, 64), np.float32), (64 - width) // 2
        sheet[12:52, left : left + width] = cv2.resize(ink, (width, GLYPH), interpolation=cv2.INTER_AREA)
        sheets.append(sheet)
    return sheets


def thinned(sheet: Pixels) -> Pixels:
    """The glyph as a fine pen would write it: only the ridge of each stroke."""
    large = (cv2.resize(sheet, (192, 192)) > 0.4).astype(np.uint8)
    depth = cv2.distanceTransform(large, cv2.DIST_L2, 5)
    ridge = (depth > 0) & (depth > cv2.dilate(depth, np.ones((7, 7))) - 1.5)
    return cv2.resize(cv2.dilate(ridge.astype(np.float32), np.ones((3, 3))), (64, 64), interpolation=cv2.INTER_AREA)


def blurred(image: Pixels, sigma: float) -> Pixels:
    return cv2.GaussianBlur(image, (0, 0), sigma)


def blank() -> Pixels:
    return np.zeros((CANVAS, CANVAS), np.float32)


def stroke(image: Pixels, points: list[tuple[float, float]], width: float, ink: float = 1) -> None:
    """Draws through points that are given in cells from the middle."""
    path = np.array([[(MIDDLE + CELL * x) * 16, (MIDDLE + CELL * y) * 16] for x, y in points], np.int32)
    cv2.polylines(image, [path], False, ink, max(1, round(width * CELL)), cv2.LINE_8, 4)


def quarter(points: list[tuple[float, float]], turns: int) -> list[tuple[float, float]]:
    return quarter([(-y, x) for x, y in points], turns - 1) if turns else points


class Painter:
    def __init__(self, seed: int) -> None:
        self.dice, noise = random.Random(seed), np.random.default_rng(seed)
        self.prints = [glyphs(path) for path in fonts.files(fonts.TRAINING_PRINT)]
        self.hands = [glyphs(path) for path in fonts.files(fonts.TRAINING_HANDS)]
        self.hands += [[thinned(sheet) for sheet in hand] for hand in self.hands]
        white = noise.standard_normal((512, 512)).astype(np.float32)
        self.noises = [field / field.std() for field in (blurred(white, sigma) for sigma in (0.4, 1, 2, 5, 9))]
        self.ys, self.xs = np.mgrid[:CANVAS, :CANVAS].astype(np.float32)

    def between(self, low: float, high: float) -> float:
        return self.dice.uniform(low, high)

    def chance(self, share: float) -> bool:
        return self.dice.random() < share

    def noise(self, grain: int, side: int = CANVAS) -> Pixels:
        x, y = self.dice.randrange(512 - side), self.dice.randrange(512 - side)
        return self.noises[grain][y : y + side, x : x + side]

    def placed(
        self, sheet: Pixels, height: float, x: float, y: float, wide: float = 1, turn: float = 0, slant: float = 0
    ) -> Pixels:
        scale, cos, sin = height * CELL / GLYPH, math.cos(turn), math.sin(turn)
        if scale < 0.6:
            sheet = blurred(sheet, 0.35 / scale)
        shape = np.array([[cos, -sin], [sin, cos]]) @ np.array([[wide * scale, -slant * scale], [0, scale]])
        shift = np.array([MIDDLE + x * CELL - 0.5, MIDDLE + y * CELL - 0.5]) - shape @ np.array([31.5, 31.5])
        return cv2.warpAffine(sheet, np.column_stack([shape, shift]), (CANVAS, CANVAS))

    def printed(self, digit: int, turns: int = 0) -> Pixels:
        sheet, gauss = self.dice.choice(self.prints)[digit], self.dice.gauss
        if self.chance(0.3):
            # Ink that spreads, or does not take.
            sheet = np.clip((blurred(sheet, 1.2) - self.between(0.12, 0.4)) * 3, 0, 1)
        height, turn = self.dice.triangular(0.35, 0.82, 0.56), gauss(0, 0.025) + turns * math.pi / 2
        return self.placed(
            sheet, height, gauss(0, 0.04), gauss(0, 0.05), self.between(0.82, 1.18), turn, gauss(0, 0.02)
        )

    def written(self, digit: int) -> Pixels:
        sheet, gauss = self.dice.choice(self.hands)[digit], self.dice.gauss
        if digit == 7 and self.chance(0.25):
            sheet = cv2.line(sheet.copy(), (23, self.dice.randint(31, 36)), (44, self.dice.randint(29, 34)), 1, 2)
        sway = self.between(0.7, 2.4)
        sheet = cv2.remap(sheet, self.xs + sway * self.noise(4), self.ys + sway * self.noise(4), cv2.INTER_LINEAR)
        place = self.between(0.42, 0.9), gauss(0, 0.07), gauss(0, 0.07)
        ink = self.placed(sheet, *place, self.between(0.75, 1.35), gauss(0, 0.11), gauss(0.08, 0.16))
        return ink * np.clip(1 + self.between(0, 0.25) * self.noise(2), 0.3, 1.3)

    def small(self, is_screen: bool) -> Pixels:
        """Pencil marks, in their places or in a row, or a scribble."""
        font, ink = self.dice.choice(self.prints if is_screen or self.chance(0.2) else self.hands), blank()
        if not is_screen and self.chance(0.25):
            points = [(self.between(-0.35, 0.35), self.between(-0.35, 0.35)) for _ in range(self.dice.randint(8, 20))]
            stroke(ink, points, self.between(0.02, 0.06))
            return ink
        digits = sorted(self.dice.sample(range(1, 10), self.dice.choice([1, 1, 2, 2, 3, 3, 4, 5, 7])))
        height, pitch, is_row = self.between(0.13, 0.27), self.between(0.26, 0.33), self.chance(0.25)
        row, across = self.dice.choice([0, 0, -0.3]), self.dice.choice([pitch, pitch, pitch, 0.22])
        down = self.dice.choice([pitch, pitch, pitch, 0.22])
        for place, digit in enumerate(digits):
            x, y = ((digit - 1) % 3 - 1) * across, ((digit - 1) // 3 - 1) * down
            if is_row:
                height = min(height, 1.05 / len(digits))
                x, y = (place - (len(digits) - 1) / 2) * height * 0.8, row
            ink += self.placed(font[digit], height, x, y)
        return ink

    def borders(self) -> Pixels:
        ink, thin = blank(), self.between(0.05, 1)
        for turns in range(4):
            is_thick, at = self.chance(0.33), 0.5 + self.dice.gauss(0, 0.025)
            width = self.between(0.04, 0.11) if is_thick else self.between(0.015, 0.04)
            line = quarter([(-0.7, at + self.dice.gauss(0, 0.01)), (0.7, at + self.dice.gauss(0, 0.01))], turns)
            if self.chance(0.95):
                stroke(ink, line, width, self.between(thin, 1.4) if is_thick else thin)
        return ink

    def cage(self) -> Pixels:
        ink, at, dash = blank(), self.between(0.36, 0.44), self.between(0.05, 0.11)
        sides = self.dice.sample(range(4), self.dice.randint(2, 4))
        for turns in sides:
            start, end = -at if (turns + 1) % 4 in sides else -0.6, at if (turns - 1) % 4 in sides else 0.6
            while start < end:
                stroke(ink, quarter([(start, at), (min(end, start + dash), at)], turns), 0.02)
                start += dash + max(0.06, dash * 0.8)
        if self.chance(0.4):
            font, height = self.dice.choice(self.prints), self.between(0.14, 0.24)
            ink[: round(MIDDLE - 0.2 * CELL), : round(MIDDLE - 0.1 * CELL)] = 0
            for place in range(self.dice.randint(1, 2)):
                ink += self.placed(self.dice.choice(font), height, -0.36 + place * height * 0.75, -0.42 + height / 2)
        return ink

    def with_signs(self, lines: Pixels) -> Pixels:
        for turns in self.dice.sample(range(4), self.dice.choice([1, 1, 2, 3, 4])):
            size, way, kind = self.between(0.07, 0.15), self.dice.choice([-1, 1]), self.dice.randrange(5)
            middle = quarter([(0, 0.5)], turns)
            if kind < 2 or self.chance(0.4):
                stroke(lines, middle * 2, 2 * size, 1 if kind == 0 else 0)
            if kind == 1:
                centre = round(MIDDLE + CELL * middle[0][0]), round(MIDDLE + CELL * middle[0][1])
                cv2.circle(lines, centre, round(size * CELL), 1, self.dice.randint(1, 2))
            if kind >= 2:
                point = [(-size, 0.5 - way * size * 0.6), (0, 0.5 + way * size * 0.6), (size, 0.5 - way * size * 0.6)]
                stroke(lines, quarter(point, turns), self.between(0.02, 0.05))
            if kind == 4:
                stroke(lines, quarter([(x, 1 - y) for x, y in point], turns), 0.03)
        return lines

    def line(self) -> Pixels:
        """A piece of a thermometer, an arrow or the like."""
        ink, ways = blank(), [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
        (first, last), has_bulb = self.dice.sample(ways, 2), self.chance(0.25)
        stroke(ink, [first, (0, 0), (0, 0) if has_bulb else last], self.between(0.06, 0.3))
        if has_bulb:
            stroke(ink, [(0, 0)] * 2, self.between(0.6, 0.8))
        return ink * self.between(0.2, 0.55)

    def content(self, is_screen: bool) -> tuple[Pixels, int]:
        kind, digit = self.dice.random(), self.dice.randint(1, 9)
        if kind < 0.17:
            return blank(), EMPTY
        if kind < (0.42 if is_screen else 0.25):
            return self.small(is_screen), SMALL
        if kind < (0.46 if is_screen else 0.31):
            # Upside down, these four look like digits.
            return self.printed(digit, self.dice.choice([1, 3] if digit in (1, 6, 8, 9) else [1, 2, 2, 3])), TURNED
        if kind < 0.63 and not is_screen:
            return self.written(digit), HAND + digit
        return self.printed(digit), digit

    def cell(self) -> tuple[Pixels, int, int]:
        is_screen = self.chance(0.25)
        (ink, content), lines = self.content(is_screen), self.borders()
        if is_screen and self.chance(0.3):
            lines *= self.dice.choice([0, 0, -0.5])
        extra = self.dice.choice([CAGE, SIGN, LINE]) if self.chance(0.13) else PLAIN
        if extra == CAGE:
            lines = np.maximum(lines, self.cage() * self.between(0.5, 1.2))
        elif extra == SIGN:
            lines = self.with_signs(lines)
        elif extra == LINE:
            lines = np.maximum(lines, self.line())
        if is_screen and extra == PLAIN and self.chance(0.25):
            # A highlight on the cell, or a disc behind its digit.
            across, down = np.abs(self.xs - MIDDLE), np.abs(self.ys - MIDDLE)
            is_disc = self.chance(0.4)
            outside = np.hypot(across, down) > CELL * 0.45 if is_disc else np.maximum(across, down) > CELL * 0.5
            lines = np.where(outside, lines + self.between(-0.5, 1), 0).astype(np.float32)
        sigma = self.between(0.3, 1.1) if is_screen else self.dice.triangular(0.4, 3.4, 0.8)
        sigma = min(sigma, 1.8) if content > HAND and content != TURNED or extra != PLAIN else sigma
        both = blurred(np.dstack([ink, lines]), sigma)
        if not is_screen and self.chance(0.3):
            both = self.shaken(both, 5 if content <= HAND and sigma < 2.2 else 2)
        peak = max(float(both[..., 0].max()), 0.25) if content != EMPTY else self.between(0.45, 1)
        strength = self.between(0.3 if HAND < content <= SMALL else 0.5, 1) if self.chance(0.3) else 1
        image = np.maximum(both[..., 0] * strength, both[..., 1]) + np.minimum(both[..., 1], 0)
        image = image / peak
        if not is_screen:
            image = self.on_paper(image, strength)
        return self.photographed(image, is_screen), content, extra

    def shaken(self, image: Pixels, reach: int) -> Pixels:
        """As from a camera that moved, and may have rested at either end."""
        x, y = self.dice.randint(-reach, reach) * 4 // 5, self.dice.randint(-reach, reach) * 4 // 5
        path = cv2.line(np.zeros((9, 9), np.float32), (4 - x, 4 - y), (4 + x, 4 + y), 1)
        path[4 - y, 4 - x] += self.between(0, 4)
        path[4 + y, 4 + x] += self.between(0, 2)
        return cv2.filter2D(image, -1, path / path.sum())

    def on_paper(self, image: Pixels, strength: float) -> Pixels:
        if self.chance(0.3):
            # Print shows through from the other side.
            place = self.between(0.3, 1), self.between(-0.3, 0.3), self.between(-0.3, 0.3)
            behind = self.placed(self.dice.choice(self.dice.choice(self.prints)), *place, -1)
            image = image + blurred(behind, self.between(1, 3)) * self.between(0.05, 0.36) * strength
        if self.chance(0.08):
            # The writing in the next cell strays over the line.
            ((x, y),) = quarter([(self.between(-0.2, 0.2), self.between(0.7, 0.9))], self.dice.randrange(4))
            stray = self.placed(self.dice.choice(self.dice.choice(self.hands)), 0.8, x, y)
            image = np.maximum(image, blurred(stray, 0.8) * self.between(0.5, 1.2))
        if self.chance(0.15):
            # A speck, a crease or the edge of a shadow.
            flaw, x, y = blank(), self.between(-0.5, 0.5), self.between(-0.5, 0.5)
            if self.chance(0.5):
                stroke(
                    flaw, [(x, y), (x + self.between(-0.04, 0.04), y)], self.between(0.02, 0.07), self.between(0.3, 1)
                )
            else:
                ends = quarter([(-1, x * 2), (1, y * 2)], self.dice.randrange(2))
                stroke(flaw, ends, self.dice.choice([0.03, 0.06, 1]), self.between(-0.25, 0.25))
            image = image + blurred(flaw, self.between(0.8, 2))
        return image + self.noise(self.dice.choice([3, 4])) * self.between(0, 0.07)

    def photographed(self, image: Pixels, is_screen: bool) -> Pixels:
        side = self.dice.randint(20, 48)
        image = cv2.resize(image, (side, side), interpolation=cv2.INTER_AREA)
        if not is_screen:
            image = image + self.noise(self.dice.randrange(3), side) * self.dice.triangular(0, 0.11, 0)
            if self.chance(0.3):
                image = image + (image - blurred(image, 1.5)) * self.between(0.2, 1)
        if self.chance(0.4):
            grey = np.clip(190 - image * self.between(35, 150), 0, 255).astype(np.uint8)
            _, packed = cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, self.dice.randint(40, 90)])
            damaged = 190 - cv2.imdecode(packed, 0).astype(np.float32)
            image = damaged * float(image.std() / max(damaged.std(), 1e-3))
        image = cv2.resize(image, (SIDE, SIDE))
        inner = np.sort(image[6:26, 6:26], axis=None)
        paper = inner[len(inner) * 3 // 10]
        return np.clip((image - paper) / max(inner[-4] - paper, self.between(0.8, 1.1)), -1, 1.5)
