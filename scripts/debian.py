"""Debian's packages, unpacked and never installed: installing them would enable their services."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from scripts.steps import BIN, TOOLS, SetupError, Stamp, link, run, say, write_launcher

FOLDER = TOOLS / "debian"


@dataclass(frozen=True)
class Package:
    """`file` matches what goes to .venv/bin. A command refuses every subcommand but `only`, if given."""

    name: str
    file: str
    only: str | None = None


HAPROXY = Package("haproxy", "usr/sbin/haproxy")
FOR_TESTS = (
    HAPROXY,
    # Its other subcommands would configure this machine.
    Package("cloud-init", "usr/bin/cloud-init", only="schema"),
    Package("ignition", "usr/bin/ignition-validate"),
    # Gives the tests' sshd accounts of its own.
    Package("libnss-wrapper", "usr/lib/*/libnss_wrapper.so"),
)


def install(package: Package) -> None:
    prefix = FOLDER / package.name
    stamp = Stamp(prefix, package, BIN)
    if stamp.is_current() and (BIN / Path(package.file).name).exists():
        return
    if not (shutil.which("apt-get") and shutil.which("dpkg-deb")):
        raise SetupError(f"{package.name} is missing: it can be fetched only on Debian and Ubuntu")
    say(f"Unpacking Debian's {package.name}")
    try:
        _unpack(package.name, prefix, [])
    except SetupError:  # The system's package lists are missing or stale.
        _unpack(package.name, prefix, _fresh_lists())
    file = next(prefix.glob(package.file), None)
    if file is None:
        raise SetupError(f"Debian's {package.name} holds no {package.file}")
    if file.suffix == ".so":
        link(BIN / file.name, file)
    else:
        write_launcher(file.name, file, env=_search_paths(prefix), only=package.only)
    stamp.write()


def _fresh_lists() -> list[str]:
    """Lists of our own, since only root may update the system's. Returns the options that select them."""
    lists = FOLDER / "lists"
    (lists / "partial").mkdir(parents=True, exist_ok=True)
    settings = (f"Dir::State::Lists={lists}", "Dir::Cache::pkgcache=", "Dir::Cache::srcpkgcache=")
    options = [f"--option={setting}" for setting in settings]
    run("apt-get", *options, "update", failure="Cannot fetch Debian's package lists")
    return options


def _unpack(name: str, prefix: Path, options: list[str]) -> None:
    shutil.rmtree(prefix, ignore_errors=True)
    prefix.mkdir(parents=True)
    names = {name, *_missing_libraries(name, options)}
    run("apt-get", *options, "download", *sorted(names), cwd=prefix, failure=f"Cannot download {name}")
    for archive in list(prefix.glob("*.deb")):
        run("dpkg-deb", "--extract", archive, prefix, failure=f"Cannot unpack {archive.name}")
        archive.unlink()


def _missing_libraries(name: str, options: list[str]) -> list[str]:
    command = ["apt-get", *options, "--simulate", "--no-install-recommends", "install", name]
    plan = subprocess.run(command, capture_output=True, text=True, check=False)
    if plan.returncode:
        raise SetupError(f"Cannot download {name}: {' '.join(plan.stderr.split())}")
    # An upgrade has its old version in brackets before the parenthesis, and so is left out.
    return re.findall(r"^Inst ((?:lib|python3)\S*) \(", plan.stdout, re.MULTILINE)


def _search_paths(prefix: Path) -> dict[str, str]:
    patterns = {"LD_LIBRARY_PATH": "**/lib/*-linux-*", "PYTHONPATH": "usr/lib/python3/dist-packages"}
    paths = {name: os.pathsep.join(map(str, prefix.glob(pattern))) for name, pattern in patterns.items()}
    return {name: path for name, path in paths.items() if path}
