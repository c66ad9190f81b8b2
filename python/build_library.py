"""The wheel's build hook: compiles libqueens with cargo, which takes about a minute, and puts it in the package."""

import json
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def build_library(root: str) -> Path:
    """Builds the shared library, and returns where cargo put it."""
    cargo = shutil.which(os.environ.get("CARGO", "cargo"))
    if cargo is None:
        raise RuntimeError("building queens from source needs cargo on PATH: install Rust 1.94 or later")
    command = [cargo, "rustc", "--locked", "--release", "--lib", "--crate-type=cdylib", "--no-default-features"]
    command += ["--message-format=json-render-diagnostics"]
    report = subprocess.run(command, cwd=root, stdout=subprocess.PIPE, check=True).stdout
    messages = [json.loads(line) for line in report.splitlines() if line.startswith(b"{")]
    built = [message for message in messages if message["reason"] == "compiler-artifact"]
    files = [Path(name) for message in built if "cdylib" in message["target"]["kind"] for name in message["filenames"]]
    return next(file for file in files if file.suffix in (".so", ".dylib", ".dll"))


class BuildLibrary(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        library = build_library(self.root)
        if version == "editable":
            shutil.copy(library, Path(self.root, "python", "queens"))
        else:
            build_data["force_include"][str(library)] = f"queens/{library.name}"
        # The library does not use Python's C API, so one wheel serves every version of Python.
        build_data["tag"] = "py3-none-" + sysconfig.get_platform().replace("-", "_").replace(".", "_")
        build_data["pure_python"] = False
