"""Each call gives what the command gives, and its attributes say the same."""

import json
from typing import Any

import pytest

import whydoku
from support import CLASH, FIXTURES, HARD, MILD, OPEN, SIGNS, TINY, command, results


@pytest.mark.parametrize("puzzle", [MILD, CLASH, OPEN, "RG.YB.RGGR.BYBGR", json.dumps(SIGNS)])
@pytest.mark.parametrize("call", ["solve", "grade", "explain", "hint"])
def test_a_result_is_the_commands(call: str, puzzle: str) -> None:
    assert [getattr(whydoku, call)(puzzle).to_dict()] == results(call, puzzle)


@pytest.mark.parametrize(
    ("call", "options", "flags"),
    [
        ("explain", {"voice": "expert", "language": "zh"}, "--voice expert --language zh"),
        ("explain", {"language": "ms", "symbols": "letters"}, "--language ms --symbols letters"),
        ("explain", {"allow": ["naked-single", "hidden-single"]}, "--allow naked-single,hidden-single"),
        ("explain", {"pipeline": "se"}, "--pipeline se"),
        ("explain", {"shortest": True, "uniqueness": False}, "--shortest --no-uniqueness"),
        ("grade", {"scale": "rating"}, "--scale rating"),
        ("grade", {"allow": "singles"}, "--allow singles"),
        ("hint", {"depth": 4}, "--depth 4"),
        ("hint", {"all": True}, "--all"),
        ("hint", {"position": "1" + MILD[1:], "depth": 4}, f"--position 1{MILD[1:]} --depth 4"),
        ("why", {"cell": "r5c3=4", "voice": "child"}, "r5c3=4 --voice child"),
    ],
)
def test_options_are_the_commands(call: str, options: dict[str, Any], flags: str) -> None:
    assert [getattr(whydoku, call)(MILD, **options).to_dict()] == results(call, MILD, *flags.split())


def test_an_answer_has_its_grid_or_its_fault() -> None:
    assert whydoku.solve(TINY).grid == [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]
    assert (whydoku.solve(CLASH).status, whydoku.solve(CLASH).grid) == ("no-solution", None)
    several = whydoku.solve(OPEN)
    assert (several.status, len(set(several.solutions))) == ("multiple-solutions", 2)
    assert str(several) == command("solve", OPEN).rstrip("\n")


def test_a_grade_has_stars_and_minutes_unless_only_the_rating_is_asked_for() -> None:
    grade, rated = whydoku.grade(MILD), whydoku.grade(MILD, scale="rating")
    assert grade.stars is not None and 1 <= grade.stars <= 5 and grade.stars % 0.5 == 0
    assert grade.minutes is not None and 0 < grade.minutes[0] < grade.minutes[1]
    assert (rated.stars, rated.minutes, rated.effort, rated.rating) == (None, None, None, grade.rating)
    assert whydoku.explain(MILD).grade == grade != rated


def test_a_grade_can_say_why() -> None:
    grade = whydoku.grade(MILD, reason=True, language="zh")
    assert grade.reason and whydoku.grade(MILD).reason is None
    assert [grade.to_dict()] == results("grade", MILD, "--reason", "--language", "zh")


def test_a_step_has_attributes() -> None:
    step = whydoku.explain(MILD, voice="expert").steps[0]
    assert (step.number, step.technique, step.rating, step.placements) == (1, "hidden-single", 1.2, (("r9c4", 3),))
    assert step.uses["places"] == [{"house": "b8", "digit": 3}]
    assert (str(step), repr(step)) == ("Hidden Single: 3 in b8 => r9c4=3", "<Step 1 hidden-single r9c4=3>")


def test_a_result_cannot_be_changed() -> None:
    grade: Any = whydoku.grade(MILD)
    with pytest.raises(AttributeError):
        grade.rating = 9.9
    grade.techniques.clear()
    grade.to_dict()["techniques"].clear()
    assert grade == whydoku.grade(MILD)


def test_a_hint_finds_mistakes_in_any_form_of_position() -> None:
    rows = [[1, 2, 4, 4], [3, 0, 1, 2], [2, 1, 0, 3], [4, 3, 2, 1]]
    positions: list[whydoku.PuzzleLike] = [rows, "12443.1221.34321", whydoku.Puzzle(rows)]
    assert {whydoku.hint(TINY, position).mistakes for position in positions} == {(("r1c3", 4),)}


def test_a_saved_game_brings_its_position() -> None:
    path = FIXTURES / "faults/saved-game.ss"
    [game] = whydoku.read(path)
    hint = whydoku.hint(game, depth=4)
    assert [hint.to_dict()] == results("hint", path, "--depth", "4")
    assert hint.steps != whydoku.hint(game.givens, depth=4).steps
    assert hint.steps == whydoku.hint(game.givens, game, depth=4).steps


def test_a_time_limit_gives_a_lower_bound() -> None:
    grade = whydoku.grade(HARD, time_limit=0.02)
    assert grade.status == "timed-out" and (grade.lower_bound or grade.rating is None)


def test_verify_passes_a_result_in_any_form() -> None:
    solve = whydoku.explain(MILD)
    assert whydoku.verify(solve) == whydoku.verify(solve.to_dict()) == whydoku.verify(json.dumps(solve.to_dict()))
    assert whydoku.verify(solve).steps == len(solve.steps)
    assert whydoku.verify(whydoku.hint(MILD, depth=4)).steps == 1


def test_verify_names_the_step_at_fault() -> None:
    forged = whydoku.explain(MILD).to_dict()
    forged["steps"][2]["uses"] = {}
    with pytest.raises(whydoku.VerifyError, match="step 3") as caught:
        whydoku.verify(forged)
    assert (caught.value.kind, caught.value.step, caught.value.technique) == ("step", 3, "hidden-single")
    with pytest.raises(whydoku.VerifyError) as caught:
        whydoku.verify("{")
    assert caught.value.kind == "unreadable"


@pytest.mark.parametrize("threads", [1, 3])
def test_a_seed_gives_the_commands_puzzles(threads: int) -> None:
    puzzles = whydoku.generate(3, kind="killer", size=4, seed=7, threads=threads)
    assert [puzzle.to_dict() for puzzle in puzzles] == results(
        "generate", "--kind=killer", "--size=4", "--seed=7", "-n3"
    )


def test_generate_without_a_seed_varies() -> None:
    assert whydoku.generate(size=6)[0].givens != whydoku.generate(size=6)[0].givens


def test_generate_says_what_cannot_be_met() -> None:
    with pytest.raises(whydoku.GenerateError) as refused:
        whydoku.generate(givens=5)
    assert refused.value.kind == "givens"
    with pytest.raises(whydoku.GenerateError, match="of 1000 puzzles") as short:
        whydoku.generate(1000, size=4, givens=4, seed=1)
    assert short.value.kind == "too-few" and 0 < len(short.value.puzzles) < 1000
    with pytest.raises(whydoku.GenerateError, match="time_limit"):
        whydoku.generate(time_limit=0)
