"""The queens that attack a king, against a walk along each ray."""

import copy
import random

import numpy as np
import pytest

import queens

Square = tuple[int, int]
RAYS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
BOARD = [(row, col) for row in range(8) for col in range(8)]


def walk(pieces: list[Square], obstacles: list[Square], king: Square) -> tuple[list[Square], list[int]]:
    found, reach = [], []
    for down, right in RAYS:
        steps = 1
        while (at := (king[0] + steps * down, king[1] + steps * right)) in BOARD and at not in pieces + obstacles:
            steps += 1
        found += [at] if at in pieces else []
        reach.append(steps - 1)
    return found, reach


def bits(squares: list[Square]) -> int:
    return sum(1 << 8 * row + col for row, col in squares)


@pytest.mark.parametrize("seed", range(20))
def test_every_form_agrees(seed: int) -> None:
    king, *others = random.Random(seed).sample(BOARD, 16)
    pieces, obstacles = others[:10], others[10:]
    unblocked = walk(pieces, [], king)[0]
    assert queens.attackers(list(map(list, pieces)), list(king)) == unblocked
    for dtype in (np.uint32, np.int64, ">u4"):
        assert queens.attackers(np.array(pieces, dtype), king) == unblocked
    assert queens.attackers(np.asfortranarray(np.array(pieces, np.uint32)), king) == unblocked

    found, reach = walk(pieces, obstacles, king)
    position = queens.Position(queens=pieces, obstacles=obstacles)
    assert (position.attackers(king), position.reach(king)) == (found, reach)
    every = [walk(pieces, obstacles, square) for square in BOARD]
    assert list(zip(position.attackers_batch(BOARD), position.reach_batch(BOARD), strict=True)) == every
    assert queens.bitboard_attackers(bits(pieces), bits(obstacles), 8 * king[0] + king[1]) == bits(found)
    batch = queens.bitboard_attackers_batch(np.full(64, bits(pieces), np.uint64), [bits(obstacles)] * 64, range(64))
    assert batch.tolist() == [bits(each[0]) for each in every]


def test_a_position_changes_and_its_copy_does_not() -> None:
    position, king = queens.Position.parse("queens = [[0,1],[4,0]], king = [0,0]")
    before = copy.copy(position)
    position.add_obstacle((2, 0))
    position.add_queen((7, 7))
    position.remove((0, 1))
    assert (position.size, position[2, 0], position[7, 7], position[0, 1]) == (8, "obstacle", "queen", None)
    assert (position.queens(), position.obstacles()) == ([(4, 0), (7, 7)], [(2, 0)])
    assert position.attackers(king) == [(7, 7)] and before.attackers(king) == [(0, 1), (4, 0)]
    assert "</svg>" in position.svg(king)
    assert queens.Position.parse("k7/8/8/8/8/8/q7/1Q5K w - - 0 1", side="white")[1] == (7, 7)


def test_limits() -> None:
    last = 2**32 - 2
    assert queens.attackers([(last, last)], (0, 0), n=last + 1) == [(last, last)]
    assert queens.attackers([], (0, 0)) == []
    pytest.raises(ValueError, queens.attackers, [(8, 0)], (0, 0)).match("off the 8x8 board")
    pytest.raises(ValueError, queens.bitboard_attackers_batch, [1], [], [0]).match("length")
    pytest.raises(queens.ParseError, queens.Position.parse, "[[0,1]]")
