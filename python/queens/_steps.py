"""The steps of an explanation."""

import ctypes
from ctypes import POINTER, c_char_p, c_size_t, c_uint32
from dataclasses import dataclass

from . import _convert as convert
from ._errors import Square
from ._library import Function, lib, new_handle, output


@dataclass(frozen=True)
class Step:
    """One deduction."""

    rule: str
    """The name of its rule, such as "last-squares"."""
    sentence: str
    focus: list[Square]
    """The squares to look at."""
    stars: list[Square]
    """The squares that get a star, or a queen."""
    crosses: list[Square]
    """The squares that are ruled out."""

    def __str__(self) -> str:
        return self.sentence


class _Squares(ctypes.Structure):
    _fields_ = (("numbers", POINTER(c_uint32)), ("count", c_size_t))

    def copy(self) -> list[Square]:
        return convert.pairs(self.numbers[: 2 * self.count])


class _Step(ctypes.Structure):
    _fields_ = (
        ("rule", c_char_p),
        ("sentence", c_char_p),
        ("focus", _Squares),
        ("stars", _Squares),
        ("crosses", _Squares),
    )


def steps_from(function: Function, *arguments: object) -> list[Step]:
    """Calls a function whose last parameter is the steps that it makes."""
    steps = new_handle(lib.queens_steps_free, function, *arguments)
    each = (output(_Step, lib.queens_steps_get, steps, index) for index in range(lib.queens_steps_count(steps)))
    return [
        Step(step.rule.decode(), step.sentence.decode(), step.focus.copy(), step.stars.copy(), step.crosses.copy())
        for step in each
    ]
