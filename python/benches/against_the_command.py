"""The processor time of `grade_many`, as a multiple of that of `whydoku grade` on the same puzzles.

    python against_the_command.py target/release/whydoku puzzles.txt --scale rating

The file has one puzzle on each line. Use release builds of both.
"""

import argparse
import resource
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import whydoku


def processor_seconds(work: Callable[[], object]) -> float:
    def used() -> float:
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.process_time() + children.ru_utime + children.ru_stime

    before = used()
    work()
    return used() - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command")
    parser.add_argument("file", type=Path)
    parser.add_argument("--scale", choices=["rating", "all"], default="all")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_args()
    command = [args.command, "grade", args.file, "--format=csv", f"--scale={args.scale}", f"--threads={args.threads}"]

    def batch() -> whydoku.Grades:
        return whydoku.grade_many(args.file.read_text().splitlines(), scale=args.scale, threads=args.threads)

    ways: dict[str, Callable[[], object]] = {
        "the command, to CSV": lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True),
        "grade_many(lines)": batch,
        "  and to_arrow()": lambda: batch().to_arrow(),
        "  and to_pandas()": lambda: batch().to_pandas(),
        "grade_many(path)": lambda: whydoku.grade_many(args.file, scale=args.scale, threads=args.threads),
        "grade_many(read(path))": lambda: whydoku.grade_many(
            whydoku.read(args.file), scale=args.scale, threads=args.threads
        ),
    }
    # The ways take turns, and the best round of each counts, since other work can only slow one down.
    rounds = [[processor_seconds(work) for work in ways.values()] for _ in range(args.rounds)]
    best, count = [min(times) for times in zip(*rounds)], len(args.file.read_text().splitlines())
    for name, seconds in zip(ways, best):
        print(f"{name:24}{seconds / count * 1e6:12.1f} µs a puzzle{seconds / best[0]:8.2f}")


if __name__ == "__main__":
    main()
