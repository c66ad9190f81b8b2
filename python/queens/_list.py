"""Every solution: one at a time, in batches, or all at once. The bulk forms make no Python object per placement."""

import functools
import threading
from collections.abc import Iterator
from ctypes import c_size_t
from typing import Literal, SupportsIndex, Unpack

from . import _convert as convert
from ._board import BoardOrSize
from ._job import Job, Options
from ._library import Exclusive, lib, new_handle, output, zeros
from ._placements import Placement, Solutions, solutions_at, solutions_in


class ListOptions(Options, total=False):
    """The keyword arguments of the functions that list: the constraints, the controls and these."""

    unique: bool
    """Keeps one solution of each class under rotation and reflection."""
    order: Literal["lexicographic", "any"]
    """The order "any" is whichever is fastest, and may differ from run to run."""
    limit: SupportsIndex | None
    """The most solutions to list."""


def _job(board: BoardOrSize, options: ListOptions) -> Job:
    unique, limit = options.pop("unique", False), options.pop("limit", None)
    order = options.pop("order", "lexicographic")
    return Job(board, options, unique=unique, order=order, limit=limit)


# The two iterators are not generators, because a generator cannot go on after it has raised.
class _Batches(Iterator[Solutions]):
    def __init__(self, job: Job, most_columns: int) -> None:
        # The job owns the progress callback, which the library's iterator goes on using.
        self._job = job
        self._length = max(job.n, most_columns)
        self._iter = Exclusive(new_handle(lib.queens_iter_free, lib.queens_problem_iter, job.problem))

    def __next__(self) -> Solutions:
        columns = zeros("I", self._length)
        with self._iter.take() as stream:
            count = output(c_size_t, self._job.call, lib.queens_iter_next, stream, columns, len(columns)).value
        if count == 0:
            raise StopIteration
        del columns[count * self._job.n :]
        return solutions_in(columns, count, self._job.board)


class _Each(Iterator[Placement]):
    def __init__(self, source: _Batches) -> None:
        self._source = source
        self._ready: Iterator[Placement] = iter(())
        self._lock = threading.RLock()

    def __next__(self) -> Placement:
        with self._lock:
            while (placement := next(self._ready, None)) is None:
                self._ready = iter(next(self._source))
            return placement


def solutions(board: BoardOrSize, /, **options: Unpack[ListOptions]) -> Iterator[Placement]:
    """Finds the solutions as they are asked for, in under 64 MB.

    A `time_limit` bounds each wait. After StoppedError nothing is lost, and the iterator goes on.
    """
    return _Each(_Batches(_job(board, options), 1 << 14))


def batches(
    board: BoardOrSize, /, size: SupportsIndex = 1 << 16, **options: Unpack[ListOptions]
) -> Iterator[Solutions]:
    """The same, from 1 to `size` placements at a time: the way to pass more than memory holds through NumPy."""
    job, most = _job(board, options), convert.unsigned(size, "size")
    if most == 0:
        raise ValueError("size must be at least 1")
    return _Batches(job, most * job.n)


def all_solutions(board: BoardOrSize, /, **options: Unpack[ListOptions]) -> Solutions:
    """Every solution in one buffer. Without a `limit` it refuses to hold more than 1 GiB, as n = 17 would."""
    job = _job(board, options)
    owner = new_handle(lib.queens_solutions_free, job.work, lib.queens_problem_list)
    return solutions_at(lib.queens_solutions_data(owner), lib.queens_solutions_count(owner), job.board, owner)


def boards(board: BoardOrSize, /, **options: Unpack[ListOptions]) -> list[list[str]]:
    """Every solution as a list of strings of Q and ., one for each row."""
    found = all_solutions(board, **options)
    n = found._board.size
    row = functools.cache(lambda col: "." * col + "Q" + "." * (n - 1 - col))
    return [list(map(row, placement)) for placement in found]
