"""Rates a collection on Dask into a folder of Parquet files. Run it again, and it resumes.

    python rate_on_dask.py puzzles.txt rated
    python rate_on_dask.py puzzles.txt rated --scheduler tcp://HOST:8786

Only this process reads and writes files, so the workers need whydoku and pyarrow but no shared disk.
If a worker dies, Dask gives its parts to the others.
"""

import argparse
import hashlib
import json
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

import pyarrow as pa  # type: ignore[import-untyped]
import pyarrow.parquet as pq  # type: ignore[import-untyped]
from distributed import Client, LocalCluster, as_completed

import whydoku

Rows = list[whydoku.Puzzle | whydoku.ReadError]


def rate(rows: Rows, first: int, options: dict[str, Any]) -> tuple[int, pa.Table]:
    """Runs on a worker, in one of its threads."""
    table = whydoku.grade_many(rows, threads=1, **options).to_arrow()
    givens = [row.givens if isinstance(row, whydoku.Puzzle) else None for row in rows]
    table = table.add_column(0, "givens", pa.array(givens, pa.string()))
    return first, table.add_column(0, "row", pa.array(range(first, first + len(rows)), pa.int64()))


@contextmanager
def whole_or_absent(path: Path) -> Iterator[BinaryIO]:
    # Readers of Parquet pass over a name that starts with "." or "_".
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    with draft.open("wb") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def claim(folder: Path, source: Path, settings: dict[str, Any]) -> None:
    """Refuses to add to parts that were made from other input, or in another way."""
    digest = hashlib.sha256()
    with source.open("rb") as file:
        while block := file.read(1 << 20):
            digest.update(block)
    run, record = {"input": digest.hexdigest(), "whydoku": whydoku.__version__} | settings, folder / "_run.json"
    folder.mkdir(parents=True, exist_ok=True)
    if record.exists():
        before = json.loads(record.read_text())
        if changed := [name for name in run if before.get(name) != run[name]]:
            raise ValueError(f"{folder} was begun with a different {' and '.join(changed)}; use another folder")
    elif any(folder.glob("[!.]*")):
        raise ValueError(f"{folder} holds other files; use another folder")
    else:
        with whole_or_absent(record) as out:
            out.write(json.dumps(run).encode())


def rate_collection(client: Client, source: Path, folder: Path, part_size: int, options: dict[str, Any]) -> None:
    def part(first: int) -> Path:
        return folder / f"part-{first:012}.parquet"

    def save_next() -> None:
        first, table = next(running).result()
        with whole_or_absent(part(first)) as out:
            pq.write_table(table, out)
        print(f"rated rows {first} to {first + len(table) - 1}", file=sys.stderr)

    running, puzzles, first = as_completed(), whydoku.read(source, errors="keep"), 0
    while rows := list(islice(puzzles, part_size)):
        if not part(first).exists():
            running.add(client.submit(rate, rows, first, options, pure=False))
            # Enough to keep every thread busy, but never the whole collection in memory.
            while running.has_ready() or running.count() > 2 * sum(client.nthreads().values()):
                save_next()
        first += len(rows)
    while running.count():
        save_next()
    (folder / "_SUCCESS").touch()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("source", type=Path, help="a file of puzzles, in any format")
    parser.add_argument("folder", type=Path, help="where the parts go")
    parser.add_argument("--scheduler", help="a Dask scheduler's address (default: a cluster on this machine)")
    parser.add_argument("--part-size", type=int, default=1000, help="rows in a part; aim for a minute's work")
    parser.add_argument("--scale", choices=["rating", "all"], default="all")
    parser.add_argument("--time-limit", type=float, help="seconds for each puzzle")
    args = parser.parse_args()
    if args.part_size < 1:
        parser.error("--part-size must be at least 1")
    options = {"scale": args.scale, "time_limit": args.time_limit}
    try:
        # A bad option must fail before it is recorded.
        whydoku.grade_many([], **options)
        claim(args.folder, args.source, {"part_size": args.part_size} | options)
        with ExitStack() as stack:
            cluster = args.scheduler or stack.enter_context(LocalCluster(host="127.0.0.1", dashboard_address=None))
            rate_collection(stack.enter_context(Client(cluster)), args.source, args.folder, args.part_size, options)
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
