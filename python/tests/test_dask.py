"""The example that rates a collection on Dask loses and doubles no row, whatever dies."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import combinations, islice
from pathlib import Path

import pyarrow.parquet as pq  # type: ignore[import-untyped]
import pytest
from distributed import Client, LocalCluster

import whydoku
from support import MILD, ROOT

ROWS, PART_SIZE, BAD_ROW = 403, 5, 17
PARTS = -(-ROWS // PART_SIZE)


@pytest.fixture
def source(tmp_path: Path) -> Path:
    # Each row differs, so one in another's place would show.
    solution = whydoku.solve(MILD).solution or ""
    blanks = islice(combinations(range(81), 2), ROWS)
    lines = ["".join("." if cell in pair else solution[cell] for cell in range(81)) for pair in blanks]
    lines[BAD_ROW] = MILD[:40] + "!" + MILD[41:]
    path = tmp_path / "puzzles.txt"
    path.write_text("\n".join(lines))
    return path


@pytest.fixture
def client() -> Iterator[Client]:
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster,
        Client(cluster) as client,
    ):
        yield client


@contextmanager
def example(source: Path, *flags: str) -> Iterator[subprocess.Popen[str]]:
    script = ROOT / "python/examples/rate_on_dask.py"
    arguments = [sys.executable, str(script), str(source), str(source.parent / "rated"), f"--part-size={PART_SIZE}"]
    with subprocess.Popen([*arguments, *flags], stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def finish(process: subprocess.Popen[str], status: int = 0) -> str:
    said = process.communicate(timeout=120)[1]
    assert process.returncode == status, said
    return said


def parts(source: Path) -> dict[str, tuple[int, int]]:
    paths = (source.parent / "rated").glob("part-*")
    return {path.name: (path.stat().st_ino, path.stat().st_mtime_ns) for path in paths}


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def assert_each_row_is_there_once(source: Path) -> None:
    table = pq.read_table(source.parent / "rated").sort_by("row")
    assert table["row"].to_pylist() == list(range(ROWS))
    lines = source.read_text().splitlines()
    assert table["givens"].to_pylist() == [None if row == BAD_ROW else line for row, line in enumerate(lines)]
    expected = whydoku.grade_many(whydoku.read(source, errors="keep")).to_arrow()
    assert table.drop_columns(["row", "givens"]).to_pylist() == expected.to_pylist()
    assert table["stars"].null_count == table["minutes_high"].null_count == 1
    assert (source.parent / "rated/_SUCCESS").exists()


def test_a_worker_is_killed(source: Path, client: Client) -> None:
    address, victim = next(iter(client.run(os.getpid).items()))
    with example(source, "--scheduler", client.scheduler_info()["address"]) as run:
        wait_until(lambda: len(parts(source)) >= 3)
        # Frozen, it can neither finish a part nor hand one over, so it surely dies with work in hand.
        os.kill(victim, signal.SIGSTOP)
        try:
            time.sleep(0.2)
            wait_until(lambda: client.processing()[address] or client.has_what()[address])
            assert len(parts(source)) < PARTS
        finally:
            os.kill(victim, signal.SIGKILL)
        said = finish(run)
    assert said.count("rated rows") == PARTS
    assert_each_row_is_there_once(source)


def test_a_killed_run_resumes_and_only_with_the_same_input(source: Path, client: Client) -> None:
    with example(source, "--scheduler", client.scheduler_info()["address"]) as run:
        wait_until(lambda: len(parts(source)) >= 3)
        run.kill()
    done = parts(source)
    assert len(done) < PARTS and not (source.parent / "rated/_SUCCESS").exists()
    (source.parent / "rated/.part-000000000400.parquet.1").write_bytes(b"PAR1, cut short")

    with example(source, "--part-size=6") as run:
        assert "different part_size" in finish(run, 1)
    text = source.read_text()
    source.write_text(f"{MILD}\n{text}")
    with example(source) as run:
        assert "different input" in finish(run, 1)
    source.write_text(text)

    # This time on a cluster of its own.
    with example(source) as run:
        assert finish(run).count("rated rows") == PARTS - len(done)
    assert done.items() <= parts(source).items()
    assert_each_row_is_there_once(source)
