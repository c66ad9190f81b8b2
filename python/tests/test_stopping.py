"""Long calls: Ctrl-C, other threads, progress and time limits. Each of them would otherwise run for days."""

import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor

import pytest

import queens

ENDLESS: list[Callable[[], object]] = [
    lambda: queens.count(26, time_limit=20),
    lambda: queens.count(26, time_limit=20, threads=1, progress=lambda _: None),
    lambda: queens.all_solutions(26, limit=10**7, time_limit=20),
    lambda: queens.nth(26, 10**15, time_limit=20),
]


@pytest.mark.parametrize("call", ENDLESS)
def test_ctrl_c(call: Callable[[], object]) -> None:
    # The timer's thread can run only if the call has released the GIL.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
            call()
    finally:
        signal.signal(signal.SIGINT, before)


def test_time_limit_and_cancel() -> None:
    with pytest.raises(queens.StoppedError, match="time limit"):
        queens.count(26, time_limit=0.01)
    cancel = queens.Cancel()
    threading.Timer(0.05, cancel.request).start()
    with pytest.raises(queens.StoppedError, match="cancel"):
        queens.count(26, cancel=cancel, time_limit=20)


def test_progress_is_heard_and_its_exception_comes_out() -> None:
    heard: list[float | None] = []

    def listen(fraction: float | None) -> None:
        heard.append(fraction)
        if len(heard) == 3:
            raise LookupError("enough")

    with pytest.raises(LookupError, match="enough"):
        queens.count(26, progress=listen, time_limit=20)
    assert len(heard) == 3 and all(fraction is None or 0 <= fraction <= 1 for fraction in heard)


def test_an_iterator_goes_on_after_it_was_stopped() -> None:
    cancel = queens.Cancel()
    stream = queens.solutions(12, cancel=cancel)
    seen = [next(stream)]
    cancel.request()
    with pytest.raises(queens.StoppedError):
        for placement in stream:
            seen.append(placement)
    cancel.reset()
    assert seen + list(stream) == list(queens.all_solutions(12))


def test_a_callback_cannot_enter_the_iterator_that_calls_it() -> None:
    stream: Iterator[queens.Solutions] = queens.batches(30, progress=lambda _: next(stream))
    for _ in range(2):
        with pytest.raises(RuntimeError, match="in use"):
            for _ in stream:
                pass


def test_threads_share_an_iterator() -> None:
    stream = queens.solutions(12)
    with ThreadPoolExecutor(4) as pool:
        parts = list(pool.map(lambda _: list(stream), range(4)))
    assert sorted(placement for part in parts for placement in part) == list(queens.all_solutions(12))
