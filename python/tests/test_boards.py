"""Counting, listing and solving, against a naive solver."""

import doctest
import gc
import itertools
import pickle
import random
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import queens


def naive(n: int) -> list[tuple[int, ...]]:
    return [
        columns
        for columns in itertools.permutations(range(n))
        if len({col + row for row, col in enumerate(columns)})
        == n
        == len({col - row for row, col in enumerate(columns)})
    ]


def test_the_examples_in_the_docs() -> None:
    page = Path(__file__).parents[2] / "docs" / "python.md"
    # A fence would otherwise be read as part of the expected output.
    example = doctest.DocTestParser().get_doctest(page.read_text().replace("```", ""), {}, page.name, None, 0)
    for result in (doctest.testmod(queens), doctest.DocTestRunner().run(example)):
        assert result.attempted > 0 and result.failed == 0


@pytest.mark.parametrize("n", range(9))
def test_every_form_of_list_agrees(n: int) -> None:
    expected, found = naive(n), queens.all_solutions(n)
    assert queens.count(n) == len(found) == len(expected)
    assert list(queens.solutions(n)) == list(found) == found[:] == expected
    assert [placement for batch in queens.batches(n, 5) for placement in batch] == expected
    assert sorted(queens.solutions(n, order="any")) == list(pickle.loads(pickle.dumps(found))) == expected
    assert queens.boards(n) == [["." * col + "Q" + "." * (n - 1 - col) for col in each] for each in expected]
    assert queens.boards(n) == [placement.rows() for placement in found]
    matrix = np.asarray(found)
    assert matrix.shape == (len(expected), n) and matrix.dtype == np.uint32
    assert matrix.tolist() == list(map(list, expected))


def test_constraints() -> None:
    draw, every = random.Random(1), naive(7)
    for _ in range(50):
        given, *blocked = [(draw.randrange(7), draw.randrange(7)) for _ in range(4)]
        rising, falling = draw.randrange(13), draw.randrange(13)
        expected = [
            columns
            for columns in every
            if columns[given[0]] == given[1]
            and not any((r, c) in blocked or r + c == rising or r - c + 6 == falling for r, c in enumerate(columns))
        ]
        board = queens.Board(queens.Board(7, queens=[given], blocked=blocked[:1]), blocked=iter(blocked[1:]))
        assert queens.count(board, blocked_rising=[rising], blocked_falling=[falling]) == len(expected)
        board = pickle.loads(pickle.dumps(queens.Board(board, blocked_rising=[rising], blocked_falling=[falling])))
        assert list(queens.solutions(board)) == expected
        assert queens.hints(board) == [[any(each[r] == c for each in expected) for c in range(7)] for r in range(7)]
        if expected:
            assert queens.solve(board) in expected
        else:
            pytest.raises(queens.NoSolutionError, queens.solve, board)


def test_numpy_shares_the_memory_and_keeps_it_alive() -> None:
    found = queens.all_solutions(10)
    matrix, last = np.asarray(found), found[-1]
    assert np.shares_memory(matrix, np.frombuffer(memoryview(found), np.uint32)) and memoryview(found).shape == (
        724,
        10,
    )
    del found
    gc.collect()
    queens.all_solutions(10, blocked=[(0, 0)])
    assert tuple(matrix[-1]) == last and queens.rank(10, matrix[-1]) == 723
    pytest.raises(IndexError, queens.all_solutions(4).__getitem__, 2)


def test_selection_and_random_access() -> None:
    every = naive(8)
    assert queens.count(8, unique=True) == 12 and queens.count(8, limit=5) == 5 and queens.estimate(8).total == 92
    assert list(queens.solutions(8, limit=3)) == every[:3]
    assert list(queens.solutions(8, unique=True)) == sorted({queens.Placement(each).canonical() for each in every})
    assert queens.Placement([2, 0, 3, 1]).images() == naive(4)
    assert [queens.nth(8, k) for k in range(92)] == every and queens.rank(8, every[40]) == 40
    drawn = list(queens.sample(8, 2000, seed=3))
    assert set(drawn) == set(every) and drawn == list(queens.sample(8, 2000, seed=3))
    assert queens.solve(500, seed=1) == queens.solve(500, seed=1) != queens.solve(500, seed=2)


def test_checking_names_the_queens() -> None:
    queens.check(queens.solve(1000))
    with pytest.raises(queens.ConflictError) as caught:
        queens.check([1, 3, 2, 0])
    assert pickle.loads(pickle.dumps(caught.value)).squares == ((1, 3), (2, 2))
    with pytest.raises(queens.ConflictError) as caught:
        queens.Board(8, queens=[(0, 0), (5, 5)]).check()
    assert caught.value.squares == ((0, 0), (5, 5))


def test_reading_and_drawing() -> None:
    board = pickle.loads(pickle.dumps(queens.Board.parse(".Q..\n#...\n....\n....\n")))
    assert (board.size, board[0, 1], board[1, 0], board[3, 3]) == (4, "queen", "blocked", "open")
    solved = queens.solve(board)
    assert str(solved) == ".Q..\n...Q\nQ...\n..Q." and queens.Placement.parse(b"2 4 1 3", origin=1) == solved
    pictures = [
        board._repr_svg_(),
        queens.solve(4)._repr_svg_(),
        board.svg(solved),
        queens.all_solutions(9)._repr_svg_(),
    ]
    assert len(set(pictures)) == 4 and all(picture.rstrip().endswith("</svg>") for picture in pictures)
    with pytest.raises(queens.ParseError, match="line 1"):
        queens.Board.parse("what?")
    with pytest.raises(ValueError, match="8 rows"):
        board.svg(range(8))


def test_shards(tmp_path: Path) -> None:
    first = queens.count_shard(12, 0, 3, checkpoint=tmp_path / "0")
    merge = queens.Merge(tmp_path)
    assert merge.missing() == "1-2" and merge.progress()[:4] == (12, 3, 1, 1)
    pytest.raises(queens.StoppedError, merge.total)
    rest = sum(queens.count_shard(12, index, 3, checkpoint=str(tmp_path / str(index))) for index in (1, 2))
    merge.add(tmp_path / "1")
    merge.add_text("third", (tmp_path / "2").read_text())
    merge.verify()
    assert (first + rest, merge.total(), merge.total(unique=True)) == (14200, 14200, 1787)
    assert (merge.symmetry_test(), merge.spot_check(2), merge.check_units(3, seed=1)) == ("passed", 2, 3)
    report = merge.report()
    assert sum(int(part["sum"]) for part in report["partial_sums"]) == int(report["total"]) == 14200
    assert len(report["checked_units"]) == 3
    assert queens.count(10, checkpoint=tmp_path / "whole") == queens.Merge(tmp_path / "whole").total() == 724
    pytest.raises(OSError, merge.add, tmp_path / "absent")
    pytest.raises(ValueError, merge.add, "a\0b")


CALLS: dict[str, Any] = {
    "n": queens.count,
    "limit": lambda bad: queens.count(8, limit=bad),
    "threads": lambda bad: queens.count(8, threads=bad),
    "seed": lambda bad: queens.solve(8, seed=bad),
    "index": lambda bad: queens.nth(8, bad),
    "shards": lambda bad: queens.count_shard(8, 0, bad),
    "count": lambda bad: queens.sample(8, bad),
    "size": lambda bad: queens.batches(8, bad),
    r"column of queens\[1\]": lambda bad: queens.count(8, queens=[(0, 0), (1, bad)]),
    r"row of blocked\[0\]": lambda bad: queens.count(8, blocked=[(bad, 0)]),
    r"blocked_rising\[0\]": lambda bad: queens.count(8, blocked_rising=[bad]),
    r"columns\[1\]": lambda bad: queens.check([0, bad]),
    "row of king": lambda bad: queens.attackers([], (bad, 0)),
    "occupied": lambda bad: queens.bitboard_attackers(0, bad, 0),
    r"kings\[0\]": lambda bad: queens.bitboard_attackers_batch([0], [0], [bad]),
}


@pytest.mark.parametrize("name", CALLS)
def test_integers_never_wrap(name: str) -> None:
    for bad in (-1, 2**64 + 1, 10**5000):
        with pytest.raises(ValueError, match=f"{name} must be from 0"):
            CALLS[name](bad)
    with pytest.raises(TypeError, match=f"{name} must be an integer"):
        CALLS[name](1.0)


def test_other_mistakes_are_named() -> None:
    count: Any = queens.count
    solutions: Any = queens.solutions
    pytest.raises(ValueError, count, 2**32 + 8).match("2\\*\\*32")
    pytest.raises(ValueError, queens.check, np.array([-1, 0], np.int32)).match("columns")
    pytest.raises(ValueError, count, 8, queens=[(8, 0)]).match("off the 8x8 board")
    pytest.raises(ValueError, count, 8, time_limit=-1).match("time limit")
    pytest.raises(ValueError, solutions, 8, order="random").match("lexicographic")
    pytest.raises(ValueError, queens.all_solutions, 17).match("1 GiB")
    pytest.raises(TypeError, count, 8, queens=[0, 3]).match("pair")
    pytest.raises(TypeError, count, 8, blokced=[]).match("blokced")
    pytest.raises(TypeError, count, 8, cancel=True).match("Cancel")
    pytest.raises(TypeError, count, 8, progress=True).match("callable")
