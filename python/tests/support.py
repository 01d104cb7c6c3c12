"""Puzzles, and the command whose results the package must match."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "fixtures"

TINY = "12.43.1221.34321"
MILD = "...2...6827.8...19..4.......4.53.....9.....8.....68.7.......3..32...7.4648...6..."
# Pencil marks alone, which take seconds of nested chains.
HARD = (FIXTURES / "no-givens.txt").read_text().strip()
CLASH = "6" + MILD[1:]
OPEN = "1" + "." * 15
SIGNS = {
    "id": "demo",
    "givens": "1...............",
    "constraints": [{"type": "greater", "cells": ["r1c2", "r2c2"]}],
}


def command(*arguments: str | Path) -> str:
    program = os.environ.get("WHYDOKU", ROOT / "target/debug/whydoku")
    return subprocess.run([program, *arguments], capture_output=True, text=True, check=False).stdout


def results(*arguments: str | Path) -> list[dict[str, Any]]:
    found = [json.loads(line) for line in command(*arguments, "--format", "json").splitlines()]
    assert found
    return found
