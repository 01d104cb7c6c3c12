"""Pictures, documents, and what a notebook shows."""

import struct
from base64 import b64decode
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

import whydoku
from support import MILD, OPEN, TINY, command

MARKUP = '<script>alert(1)</script><b x="'


class Page(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.tags: list[str] = []
        self.words = ""
        self.pictures: list[str] = []
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tags.append(tag)
        self.pictures += [b64decode(str(value).partition(",")[2]).decode() for name, value in attrs if name == "src"]

    def handle_data(self, data: str) -> None:
        self.words += data


def test_pictures_and_documents_are_the_commands() -> None:
    solve = whydoku.explain(MILD)
    assert solve.steps[6].svg() == command("explain", MILD, "--format", "svg", "--step", "7").rstrip()
    assert solve.svg(key_steps=True) == command("explain", MILD, "--format", "svg", "--key-steps").rstrip()
    assert solve.html() == command("explain", MILD, "--format", "html")
    assert solve.markdown().strip() == command("explain", MILD, "--format", "markdown").strip()
    assert solve.text().split() == command("explain", MILD).split()
    assert whydoku.hint(MILD, depth=2).svg() == command("hint", MILD, "--depth", "2", "--format", "svg").rstrip()


def test_a_puzzle_and_a_solve_can_be_printed() -> None:
    puzzle = whydoku.Puzzle(TINY)
    png = puzzle.png(width_mm=25.4, dpi=100)
    assert png.startswith(b"\x89PNG") and struct.unpack(">I", png[16:20]) == (100,)
    assert png != puzzle.png(width_mm=25.4, dpi=100, solved=True)
    assert puzzle.pdf().startswith(b"%PDF")
    assert whydoku.explain(puzzle).pdf(paper="a5") != whydoku.explain(puzzle).pdf()
    with pytest.raises(whydoku.WriteError, match="multiple-solutions"):
        whydoku.Puzzle(OPEN).png()


def test_a_notebook_shows_each_step_with_its_own_picture() -> None:
    solve = whydoku.explain(MILD)
    page = Page(solve._repr_html_())
    assert page.pictures == [solve.puzzle._repr_svg_(), *(step._repr_svg_() for step in solve.steps)]
    assert all(step.text in page.words for step in solve.steps)
    assert Page(solve.steps[4]._repr_html_()).pictures == [solve.steps[4].svg()]


def test_a_long_solve_keeps_all_its_words_and_the_key_pictures(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("whydoku._notebook.MOST_PICTURE_BYTES", 1)
    solve = whydoku.explain(MILD)
    page = Page(solve._repr_html_())
    assert page.pictures[1:] == [next(step for step in solve.steps if step.key).svg()]
    assert all(step.text in page.words for step in solve.steps)


def test_a_hint_in_a_notebook_gives_no_more_away() -> None:
    first, last = (Page(whydoku.hint(MILD, depth=depth)._repr_html_()) for depth in (1, 4))
    assert "r9c4" in last.words and "r9c4" not in first.words + first.pictures[0]


def test_a_users_text_stays_text() -> None:
    puzzle = whydoku.Puzzle({"id": MARKUP, "title": MARKUP, "givens": TINY})
    solve, grades = (
        whydoku.explain(puzzle),
        whydoku.grade_many([puzzle, {"size": 4, "constraints": [{"type": MARKUP}]}]),
    )
    for html in (solve._repr_html_(), whydoku.hint(puzzle)._repr_html_(), grades._repr_html_()):
        assert "script" not in Page(html).tags
    assert Page(grades._repr_html_()).words.count(MARKUP) == 2
    picture = ElementTree.fromstring(solve.svg())
    assert picture.findtext("{*}title") == MARKUP and picture.find(".//{*}script") is None
