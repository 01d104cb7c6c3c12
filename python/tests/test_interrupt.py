"""A long call lets Python's other threads run, and Ctrl-C stops it."""

import signal
import threading
import time
from collections.abc import Callable

import pytest

import whydoku
from support import HARD, MILD

# Left alone, each of these takes far longer than the test waits.
LONG_CALLS: dict[str, Callable[[], object]] = {
    "hard batch": lambda: whydoku.grade_many([HARD] * 1000, threads=2),
    "easy batch": lambda: whydoku.grade_many([MILD] * 1_000_000, threads=1),
    "grade": lambda: [whydoku.grade(HARD) for _ in range(1000)],
    "explain": lambda: [whydoku.explain(HARD) for _ in range(1000)],
    "why": lambda: [whydoku.why(HARD, "r5c4") for _ in range(1000)],
    "hint": lambda: [whydoku.hint(HARD, all=True) for _ in range(1000)],
    "generate": lambda: whydoku.generate(1_000_000, size=6, threads=2),
}


def is_idle() -> bool:
    before = time.process_time()
    time.sleep(0.1)
    return time.process_time() - before < 0.005


@pytest.mark.parametrize("name", LONG_CALLS)
def test_ctrl_c_stops_the_call_and_its_work(name: str) -> None:
    sent = []

    # It is Python code, so it runs only if the call has released the interpreter lock.
    def press() -> None:
        sent.append(time.process_time())
        signal.raise_signal(signal.SIGINT)

    # A shell starts a background job with this signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.3, press)
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        LONG_CALLS[name]()
    assert any(is_idle() for _ in range(100))
    # In processor time, which a busy machine does not stretch.
    assert time.process_time() - sent[0] < 1.5
    assert whydoku.grade(MILD).status == "solved"
