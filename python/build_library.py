"""The wheel's build hook: compiles libqueens and the command with cargo, and names the platform that they run on."""

import json
import os
import re
import shutil
import subprocess
import sysconfig
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# What wheel tags call the first word of a Rust target.
LINUX_MACHINES = {"armv7": "armv7l", "powerpc64": "ppc64", "powerpc64le": "ppc64le", "riscv64gc": "riscv64"}
MACOS_MACHINES = {"aarch64": "arm64"}
WINDOWS_TAGS = {"x86_64": "win_amd64", "aarch64": "win_arm64", "i686": "win32"}

OLDEST_GLIBC = 17
"""The minor version of the oldest glibc that Rust supports."""
GLIBC_WITH_RELR = 36
"""The first that reads packed relocations, which a binary asks for by name and not by number."""


@dataclass
class Built:
    library: Path
    command: Path


def run(program: str, *arguments: str, root: str, environment: dict[str, str]) -> str:
    path = shutil.which(os.environ.get(program.upper(), program))
    if path is None:
        raise RuntimeError(f"building libqueens from source needs {program} on PATH: install Rust 1.94 or later")
    done = subprocess.run([path, *arguments], cwd=root, env=environment, stdout=subprocess.PIPE, check=True)
    return done.stdout.decode().strip()


def build(root: str, environment: dict[str, str]) -> Built:
    arguments = ["build", "--locked", "--release", "--lib", "--bin=queens", "--message-format=json-render-diagnostics"]
    report = run("cargo", *arguments, root=root, environment=environment)
    messages = [json.loads(line) for line in report.splitlines() if line.startswith("{")]
    ours = [each for each in messages if each["reason"] == "compiler-artifact" and each["target"]["name"] == "queens"]
    files = [Path(name) for message in ours for name in message["filenames"]]
    return Built(
        library=next(file for file in files if file.suffix in (".so", ".dylib", ".dll")),
        command=next(Path(message["executable"]) for message in ours if message["executable"]),
    )


def oldest_macos(deployment_target: str) -> str:
    """Rounds a version down to one that pip matches: from macOS 11 on, only whole numbers."""
    major, minor, *_ = [*deployment_target.split("."), "0"]
    return f"{major}.{minor if int(major) < 11 else 0}"


def oldest_glibc(binaries: list[bytes]) -> int:
    """The minor version of the newest glibc that any of the binaries asks for."""
    asked = [int(minor) for binary in binaries for minor in re.findall(rb"\0GLIBC_2\.(\d+)", binary)]
    if any(b"\0GLIBC_ABI_DT_RELR" in binary for binary in binaries):
        asked.append(GLIBC_WITH_RELR)
    return max([OLDEST_GLIBC, *asked])


def platform_tag(target: str, binaries: list[bytes], macos: str) -> str:
    """Describes what was built. The platform of the Python that builds it may be wider, such as universal2."""
    machine = target.split("-")[0]
    if "-linux-gnu" in target:
        return f"manylinux_2_{oldest_glibc(binaries)}_{LINUX_MACHINES.get(machine, machine)}"
    if target.endswith("-apple-darwin"):
        return f"macosx_{macos.replace('.', '_')}_{MACOS_MACHINES.get(machine, machine)}"
    if "-windows-" in target and machine in WINDOWS_TAGS:
        return WINDOWS_TAGS[machine]
    # Elsewhere the wheel is for this machine only. With musl it needs libgcc_s, which musllinux does not promise.
    return sysconfig.get_platform().replace("-", "_").replace(".", "_")


class BuildLibrary(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        environment = dict(os.environ)

        def ask_rustc(*arguments: str) -> str:
            return run("rustc", *arguments, root=self.root, environment=environment)

        target = environment.get("CARGO_BUILD_TARGET") or ask_rustc("--print=host-tuple")
        macos = ""
        if target.endswith("-apple-darwin"):
            macos = oldest_macos(ask_rustc("--print=deployment-target", f"--target={target}").partition("=")[2])
            environment["MACOSX_DEPLOYMENT_TARGET"] = macos

        built = build(self.root, environment)
        if version == "editable":
            shutil.copy(built.library, Path(self.root, "python", "queens"))
        else:
            build_data["force_include"][str(built.library)] = f"queens/{built.library.name}"
        build_data["shared_scripts"][str(built.command)] = built.command.name
        # The library does not use Python's C API, so one wheel serves every version of Python.
        binaries = [built.library.read_bytes(), built.command.read_bytes()]
        build_data["tag"] = f"py3-none-{platform_tag(target, binaries, macos)}"
        build_data["pure_python"] = False
