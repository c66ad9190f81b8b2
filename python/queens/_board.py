"""A board with constraints. It never changes, so threads may share it. Its memory follows the constraints."""

from array import array
from ctypes import c_uint32
from typing import Any, Literal, SupportsIndex, TypedDict, Unpack

from . import _convert as convert
from ._library import Handle, lib, new_handle, output, require, require_no_conflict, text

_STATES: tuple[Literal["open", "queen", "blocked"], ...] = ("open", "queen", "blocked")


class Constraints(TypedDict, total=False):
    """The keyword arguments that constrain a board. Every function that takes a board takes them too."""

    queens: convert.Squares
    """Squares that must hold a queen."""
    blocked: convert.Squares
    """Squares that must not. Attacks still pass through them."""
    blocked_rising: convert.Numbers
    """Diagonals (/) that must hold no queen, numbered by row + col."""
    blocked_falling: convert.Numbers
    """Diagonals (\\) that must hold no queen, numbered by row - col + n - 1."""


class Board:
    """An n x n board, or another Board, with more constraints: `Board(8, queens=[(0, 3)], blocked=[(1, 1)])`."""

    __slots__ = ("_handle", "_source", "_constraints")

    def __init__(self, board: "Board | SupportsIndex", /, **constraints: Unpack[Constraints]) -> None:
        for name in constraints.keys() - Constraints.__optional_keys__:
            raise TypeError(f"unexpected keyword argument {name!r}")
        # The size or the text, and all that was added to it, are kept for pickle.
        self._source: int | bytes
        self._constraints: dict[str, list[Any]] = {}
        if isinstance(board, Board):
            self._source, self._constraints, self._handle = board._source, dict(board._constraints), board._clone()
        else:
            self._source = convert.unsigned(board, "n")
            self._handle = new_handle(lib.queens_problem_free, lib.queens_problem_new, self._source)

        given: dict[str, Any] = dict(constraints)
        for name, function in (("queens", lib.queens_problem_place), ("blocked", lib.queens_problem_block)):
            if name in given:
                for row, col in self._keep(name, convert.pairs(convert.squares(given[name], name))):
                    require(function(self._handle, row, col))
        for direction, name in enumerate(("blocked_rising", "blocked_falling")):
            if name in given:
                for index in self._keep(name, convert.numbers(given[name], name).tolist()):
                    require(lib.queens_problem_block_diagonal(self._handle, direction, index))

    @classmethod
    def parse(cls, text: str | bytes) -> "Board":
        """Reads a grid (Q for a queen, . for empty, # for blocked), JSON, FEN, a CSPLib file or a list of squares."""
        board = cls(0)
        board._source, length = convert.text(text)
        board._handle = new_handle(lib.queens_problem_free, lib.queens_problem_parse, board._source, length)
        return board

    @property
    def size(self) -> int:
        """The number of rows."""
        return int(lib.queens_problem_size(self._handle))

    def __getitem__(self, square: convert.Numbers) -> Literal["open", "queen", "blocked"]:
        """`board[row, col]`. An open square may still be attacked."""
        row, col = convert.square(square, "the square")
        return _STATES[output(c_uint32, lib.queens_problem_get_square, self._handle, row, col).value]

    def check(self) -> None:
        """Raises ConflictError if the given queens attack each other, or one stands on a blocked square."""
        require_no_conflict(lib.queens_problem_check, self._handle)

    def svg(self, *placements: convert.Numbers) -> str:
        """A picture of the board: alone, with one placement on it, or with up to 10000 as a contact sheet."""
        every = array("I")
        for placement in placements:
            n, columns = convert.placement(placement)
            if n != self.size:
                raise ValueError(f"a placement has {n} rows, and the board {self.size}")
            every += columns
        return text(lib.queens_problem_render_svg, self._handle, every, len(every))

    def __repr__(self) -> str:
        return f"<Board of size {self.size}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (self._source, self._constraints)

    def _repr_svg_(self) -> str:
        return self.svg()

    def _keep(self, name: str, added: list[Any]) -> list[Any]:
        self._constraints[name] = self._constraints.get(name, []) + added
        return added

    def _clone(self) -> Handle:
        return new_handle(lib.queens_problem_free, lib.queens_problem_clone, self._handle)


def _rebuild(source: int | bytes, constraints: dict[str, Any]) -> Board:
    return Board(Board.parse(source) if isinstance(source, bytes) else source, **constraints)


BoardOrSize = Board | SupportsIndex
