"""Turns Python's values into C's, refusing whatever would wrap. Arrays of the right type are copied in one piece."""

import operator
import os
from array import array
from collections.abc import Iterable
from typing import Any, SupportsFloat, SupportsIndex

from ._errors import Square

Numbers = Iterable[SupportsIndex]
"""Such as a list, a tuple or a row of a NumPy array."""

Squares = Iterable[Numbers]
"""(row, col) pairs, such as a list of tuples or a NumPy array of shape (k, 2)."""

Path = str | bytes | os.PathLike[str] | os.PathLike[bytes]


def unsigned(value: SupportsIndex, name: str, bits: int = 32) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not 0 <= number < 1 << bits:
        shown = number if number.bit_length() <= 256 else f"a number of {number.bit_length()} bits"
        raise ValueError(f"{name} must be from 0 to 2**{bits} - 1, not {shown}")
    return number


def seconds(value: float, name: str) -> float:
    if not isinstance(value, SupportsFloat):
        raise TypeError(f"{name} must be a number of seconds, not {type(value).__name__}")
    return float(value)


def _copy_of_buffer(values: Any, code: str, row_shape: tuple[int, ...]) -> "array[int] | None":
    """The contents of a buffer of native unsigned integers of this size and shape, or None for anything else."""
    result = array(code)
    try:
        view = memoryview(values)
    except (TypeError, ValueError, BufferError):
        return None
    is_same_type = view.format in ("B", "I", "L", "Q") and view.itemsize == result.itemsize
    if not is_same_type or not view.shape or view.shape[1:] != row_shape:
        return None
    result.frombytes(view.tobytes())
    return result


def numbers(values: Numbers, name: str, code: str = "I") -> "array[int]":
    if (copy := _copy_of_buffer(values, code, ())) is not None:
        return copy
    listed: list[Any] = list(values)
    try:
        return array(code, listed)
    except (OverflowError, TypeError):
        for at, value in enumerate(listed):
            unsigned(value, f"{name}[{at}]", 8 * array(code).itemsize)
        raise


def placement(columns: Numbers) -> tuple[int, "array[int]"]:
    """The size and the columns, as the C functions take them."""
    converted = numbers(columns, "columns")
    return unsigned(len(converted), "the number of rows"), converted


def square(pair: Numbers, name: str) -> Square:
    try:
        row, col = pair
    except (TypeError, ValueError):
        raise TypeError(f"{name} must be a (row, col) pair, not {pair!r:.80}") from None
    return unsigned(row, f"the row of {name}"), unsigned(col, f"the column of {name}")


def squares(pairs: Squares, name: str) -> "array[int]":
    """Rows and columns by turns, as an array of queens_square holds them."""
    if (copy := _copy_of_buffer(pairs, "I", (2,))) is not None:
        return copy
    listed: list[Any] = list(pairs)
    try:
        return array("I", [number for row, col in listed for number in (row, col)])
    except (OverflowError, TypeError, ValueError):
        for at, pair in enumerate(listed):
            square(pair, f"{name}[{at}]")
        raise


def pairs(flat: "array[int]") -> list[Square]:
    """The reverse of `squares`."""
    return list(zip(flat[::2], flat[1::2], strict=True))


def text(source: str | bytes) -> tuple[bytes, int]:
    """The bytes and their number."""
    encoded = source.encode() if isinstance(source, str) else memoryview(source).tobytes()
    return encoded, len(encoded)


def path(name: Path) -> bytes:
    encoded = os.fsencode(name)
    if b"\0" in encoded:
        raise ValueError("a file's name cannot hold a NUL")
    return encoded


def choice(value: str, name: str, *choices: str) -> int:
    """The place of a word among the choices."""
    if value not in choices:
        raise ValueError(f"{name} must be {' or '.join(map(repr, choices))}, not {value!r:.80}")
    return choices.index(value)


_IN_ORDER = ("auto", "grid", "columns", "pairs", "algebraic", "fen", "json", "csplib", "svg", "dimacs", "minizinc")
_FORMATS = {name: number for number, name in enumerate(_IN_ORDER)} | {"puzz.link": 16, "html": 17}


def text_format(value: str, *allowed: str) -> int:
    """The QUEENS_FORMAT_ value of a word."""
    choice(value, "format", *allowed)
    return _FORMATS[value]
