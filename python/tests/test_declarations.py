"""The ctypes declarations match queens.h, and the version matches the package's."""

import importlib.metadata
import re
from pathlib import Path

import queens
from queens._library import SIGNATURES

LETTERS = {"uint32_t": "u", "uint64_t": "U", "size_t": "z", "double": "d", "queens_progress": "p", "void": ""}
LETTERS |= {f"queens_{thing}_visitor": "p" for thing in ("problem", "placement", "position", "regions", "trace")}
RESULTS = {"queens_status ": "", "void ": ":void", "const char *": ":text", "const uint32_t *": ":p"}


def test_signatures() -> None:
    header = (Path(__file__).parents[2] / "include" / "queens.h").read_text()
    declared = {}
    for result, name, parameters in re.findall(r"^(\w[\w *]*?[ *])queens_(\w+)\(([^)]*)\);", header, re.MULTILINE):
        if name in SIGNATURES:
            letters = ["p" if re.search(r"[*[]", each) else LETTERS[each.split()[0]] for each in parameters.split(",")]
            declared[name] = "".join(letters) + (
                RESULTS[result] if result in RESULTS else ":" + LETTERS[result.strip()]
            )
    assert declared == SIGNATURES


def test_version() -> None:
    assert queens.__version__ == importlib.metadata.version("libqueens")
