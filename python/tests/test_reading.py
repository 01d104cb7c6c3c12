"""Puzzles from files, text, dicts and arrays."""

import gzip
import io
from pathlib import Path

import numpy
import pytest

import whydoku
from support import FIXTURES, MILD, SIGNS, TINY, command
from whydoku import Puzzle

LIST = f"{MILD}\n{MILD[:20]}!{MILD[21:]}\n{MILD[::-1]}\n"


@pytest.mark.parametrize("path", sorted((FIXTURES / "formats").iterdir()), ids=lambda path: path.name)
def test_every_format_is_read_as_the_command_reads_it(path: Path) -> None:
    lines = [puzzle.text("grid").strip() for puzzle in whydoku.read(path)]
    assert lines and lines == [p.text("grid").strip() for p in whydoku.read(command("convert", path, "--to", "json"))]


def test_a_workbook_is_read_with_its_columns(tmp_path: Path) -> None:
    command("generate", "--size", "4", "--level", "starter", "-n", "2", "--seed", "1", "-o", tmp_path / "a.xlsx")
    puzzles = list(whydoku.read(tmp_path / "a.xlsx"))
    assert [(puzzle.id, puzzle.fields["label"]) for puzzle in puzzles] == [("1-1", "starter"), ("1-2", "starter")]


def test_a_path_an_open_file_bytes_and_text_are_alike(tmp_path: Path) -> None:
    text, path = f"{MILD}\n{MILD[::-1]}\n" * 1000, tmp_path / "many.txt"
    path.write_text(text)
    expected = list(whydoku.read(path))
    assert [puzzle.id for puzzle in expected] == [str(number) for number in range(1, 2001)]
    zipped = gzip.GzipFile(fileobj=io.BytesIO(gzip.compress(text.encode())))
    for source in (str(path), text, text.encode("utf-16"), io.StringIO(text), zipped):
        assert list(whydoku.read(source)) == expected


def test_one_line_that_is_a_puzzle_is_no_path() -> None:
    assert [puzzle.givens for puzzle in whydoku.read(MILD)] == [MILD]
    with pytest.raises(FileNotFoundError):
        whydoku.read("puzzles-2024.txt")


def test_a_bad_record_names_its_place(tmp_path: Path) -> None:
    path = tmp_path / "list.txt"
    path.write_text(LIST)
    with pytest.raises(whydoku.ReadError, match="list.txt") as caught:
        list(whydoku.read(path))
    error = caught.value
    assert (error.kind, error.file, error.line, error.column, error.id) == ("malformed", str(path), 2, 21, "2")
    assert error.reason in str(error) and "!" in error.reason


def test_a_bad_record_can_be_skipped_or_kept() -> None:
    assert [puzzle.id for puzzle in whydoku.read(LIST, errors="skip")] == ["1", "3"]
    assert [type(item) for item in whydoku.read(LIST, errors="keep")] == [Puzzle, whydoku.ReadError, Puzzle]


def test_a_file_that_cannot_be_read_always_raises(tmp_path: Path) -> None:
    with pytest.raises(FileNotFoundError, match="absent.txt"):
        whydoku.read(tmp_path / "absent.txt")
    with pytest.raises(IsADirectoryError):
        whydoku.read(tmp_path)
    with pytest.raises(whydoku.ReadError) as caught:
        list(whydoku.read(gzip.compress(LIST.encode()), errors="skip"))
    assert caught.value.kind == "not-text"


def test_the_reading_options_are_heeded() -> None:
    table = f"first,second\n{MILD},{MILD[::-1]}\n"
    [puzzle] = whydoku.read(table, column="second")
    assert (puzzle.givens, puzzle.fields) == (MILD[::-1], {"first": MILD})
    assert Puzzle("." * 36, box=(3, 2)).to_dict()["box"] == [3, 2]
    assert Puzzle(MILD, box="none").to_dict()["box"] is None
    with pytest.raises(whydoku.ReadError):
        Puzzle(MILD, size=4)


def test_unused_prose_is_a_warning_at_the_callers_line() -> None:
    puzzle = {"givens": MILD, "rules": "Digits on a zigzag must be prime."}
    with pytest.warns(UserWarning, match="zigzag") as caught:
        whydoku.solve(puzzle)
    assert caught[0].filename == __file__
    with pytest.warns(UserWarning, match="zigzag"):
        whydoku.grade_many([puzzle])
    assert Puzzle(puzzle, ignore_prose=True).givens == MILD


@pytest.mark.parametrize("text", [TINY, MILD, "G" + "." * 254 + "1"])
def test_digits_as_rows_or_a_run_are_the_same_puzzle(text: str) -> None:
    puzzle = Puzzle(text)
    array = numpy.array(puzzle.grid, dtype="uint8")
    sources: list[whydoku.PuzzleLike] = [puzzle.grid, array, array.ravel() / 1, list(array), {"givens": text}, puzzle]
    assert {Puzzle(source) for source in sources} == {puzzle}
    assert puzzle.givens == text


def test_a_plain_line_is_read_as_the_full_reader_reads_it() -> None:
    nines = [MILD, MILD.replace(".", "0"), "0" * 81, *(MILD + end for end in ("\r\n", " 2.8", "# by Ann", ",Ann"))]
    for text in (*nines, TINY, TINY.replace(".", "0"), "1.3.5." + "." * 29 + "6"):
        [full] = whydoku.read(text.encode())
        assert Puzzle(text).to_dict() | {"id": "1"} == full.to_dict()


def test_a_puzzle_goes_out_and_comes_back() -> None:
    puzzle = Puzzle(SIGNS)
    assert Puzzle(puzzle.to_dict()) == puzzle != Puzzle(SIGNS | {"constraints": []})
    assert Puzzle(str(puzzle)).constraints == SIGNS["constraints"]
    assert repr(puzzle) == "<Puzzle 'demo' 4x4 1............... with 1 constraint>"
    assert Puzzle(str(Puzzle(SIGNS | {"id": "sudoku-com-dailychallengeof-2022-08-12"}))).givens == puzzle.givens
    with pytest.raises(whydoku.WriteError):
        puzzle.text("line")
