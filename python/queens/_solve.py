"""One solution: any, the k-th or a random one; and where solutions have their queens."""

from array import array
from ctypes import c_uint64
from typing import SupportsIndex, Unpack

from . import _convert as convert
from ._board import BoardOrSize
from ._job import Job, Options
from ._library import Function, lib, output, require, zeros
from ._placements import Placement, Solutions, solution_of, solutions_in


def _fill(job: Job, code: str, rows: int, function: Function, *arguments: object) -> "array[int]":
    """The result of work that fills some rows of n numbers."""
    filled = zeros(code, rows * job.n)
    require(job.work(function, *arguments, filled, len(filled)))
    return filled


def solve(board: BoardOrSize, /, *, seed: SupportsIndex | None = None, **options: Unpack[Options]) -> Placement:
    """One solution, or NoSolutionError, which is a proof. With a `seed` it is random, though not uniformly so.

    An open board costs O(n). A tight one may take exponential time, so give boards from strangers a `time_limit`.
    """
    job = Job(board, options, seed=seed)
    return solution_of(job.board, _fill(job, "I", 1, lib.queens_problem_solve))


def hints(board: BoardOrSize, /, **options: Unpack[Options]) -> list[list[bool]]:
    """For each row and column, whether some solution has a queen there."""
    job = Job(board, options)
    used = _fill(job, "B", job.n, lib.queens_problem_hints)
    return [list(map(bool, used[row * job.n : (row + 1) * job.n])) for row in range(job.n)]


def nth(board: BoardOrSize, index: SupportsIndex, /, *, unique: bool = False, **options: Unpack[Options]) -> Placement:
    """Solution number `index`, from 0 in lexicographic order, at the cost of a few counts."""
    job = Job(board, options, unique=unique)
    return solution_of(job.board, _fill(job, "I", 1, lib.queens_problem_nth, convert.unsigned(index, "index", 64)))


def rank(board: BoardOrSize, columns: convert.Numbers, /, *, unique: bool = False, **options: Unpack[Options]) -> int:
    """The number that `nth` gives a solution."""
    n, converted = convert.placement(columns)
    return output(c_uint64, Job(board, options, unique=unique).work, lib.queens_problem_rank, converted, n).value


def sample(
    board: BoardOrSize,
    count: SupportsIndex,
    /,
    *,
    unique: bool = False,
    seed: SupportsIndex | None = None,
    **options: Unpack[Options],
) -> Solutions:
    """Draws `count` solutions independently and uniformly, so some may repeat. A `seed` makes the draw repeatable."""
    job, draws = Job(board, options, unique=unique, seed=seed), convert.unsigned(count, "count")
    return solutions_in(_fill(job, "I", draws, lib.queens_problem_sample, draws), draws, job.board)
