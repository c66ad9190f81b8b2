"""The build hook names a platform that pip matches, and that the binaries really run on."""

import runpy
from pathlib import Path

import pytest

pytest.importorskip("hatchling")
tags = pytest.importorskip("packaging.tags")
hook = runpy.run_path(str(Path(__file__).parents[1] / "build_library.py"))


@pytest.mark.parametrize(
    ("target", "binaries", "expected"),
    [
        ("x86_64-unknown-linux-gnu", [b"\0GLIBC_2.2.5\0GLIBC_2.9\0", b"\0GLIBC_2.34\0"], "manylinux_2_34_x86_64"),
        ("aarch64-unknown-linux-gnu", [b"\0GLIBC_2.3.4\0"], "manylinux_2_17_aarch64"),
        ("armv7-unknown-linux-gnueabihf", [b"\0GLIBC_2.28\0GLIBC_ABI_DT_RELR\0"], "manylinux_2_36_armv7l"),
        ("x86_64-pc-windows-msvc", [], "win_amd64"),
        ("i686-pc-windows-gnu", [], "win32"),
    ],
)
def test_the_tag_follows_the_binaries(target, binaries, expected):
    assert hook["platform_tag"](target, binaries, "") == expected


@pytest.mark.parametrize(
    ("machine", "deployment_target", "expected"),
    [
        ("aarch64", "11.0", "macosx_11_0_arm64"),
        ("aarch64", "14.5", "macosx_14_0_arm64"),
        ("aarch64", "13", "macosx_13_0_arm64"),
        ("x86_64", "10.12", "macosx_10_12_x86_64"),
    ],
)
def test_pip_matches_the_tag_on_a_later_macos(machine, deployment_target, expected):
    tag = hook["platform_tag"](f"{machine}-apple-darwin", [], hook["oldest_macos"](deployment_target))
    assert tag == expected
    assert tag in tags.mac_platforms((14, 5), "arm64" if machine == "aarch64" else machine)
