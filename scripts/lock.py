"""Refresh the lock files. They hold versions and hashes, never download addresses."""

from scripts.python_env import LOCK, UV
from scripts.steps import BIN, ROOT, run

LAB = ROOT / "tests/lab"
# OpenStack's services set almost no upper bounds, so their libraries are held to the release's week.
LAB_RELEASE = "2025-04-10"


def refresh() -> None:
    _compile("pyproject.toml", "--group=dev", "--group=setup", "--universal", f"--output-file={LOCK}")
    _compile(
        str(LAB / "requirements.in"),
        "--python-platform=linux",
        f"--exclude-newer={LAB_RELEASE}",
        f"--output-file={LAB / 'requirements.lock'}",
    )
    options = ("--package-lock-only", "--omit-lockfile-registry-resolved", "--no-audit", "--no-fund")
    run(BIN / "npm", "update", *options, failure="Cannot refresh package-lock.json")


def _compile(source: str, *arguments: str) -> None:
    options = ("--system-certs", "--python-version=3.11", "--upgrade")
    layout = ("--generate-hashes", "--no-header", "--no-annotate")
    run(UV, "pip", "compile", source, *options, *layout, *arguments, failure=f"Cannot resolve {source}")
