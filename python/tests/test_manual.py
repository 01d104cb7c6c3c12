"""The examples in the manual and in the package's docstring give what they show."""

import doctest
import re
from pathlib import Path

import pytest

import whydoku
from support import ROOT


def test_the_manual(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    # A fence would be taken for the end of an example's output.
    text = re.sub(r"(?m)^```.*", "", (ROOT / "docs/python.md").read_text())
    examples = doctest.DocTestParser().get_doctest(text, {}, "python.md", "docs/python.md", 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE).run(examples)
    assert failed == 0 and tried > 10


def test_the_manual_names_everything_public() -> None:
    manual = (ROOT / "docs/python.md").read_text()
    assert [name for name in whydoku.__all__ if not re.search(rf"[`.]{name}\b", manual)] == []


def test_the_docstring() -> None:
    assert doctest.testmod(whydoku)[:2] == (0, 2)


def test_the_version_is_the_librarys() -> None:
    assert f'\nversion = "{whydoku.__version__}"\n' in (ROOT / "Cargo.toml").read_text().partition("[workspace]")[0]
