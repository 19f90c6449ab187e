"""Input files: the project's own, and other people's where the checkout has them beside it."""

from pathlib import Path

import pytest

OWN = Path(__file__).resolve().parents[1] / "corpus"
SHARED = OWN.parents[2] / "shared"


def cases(pattern):
    own = sorted(OWN.glob(pattern))
    assert own, f"tests/corpus has no {pattern}"  # Pytest would skip a test without cases.
    return [
        *(pytest.param(file, id=file.name) for file in own),
        *(pytest.param(file, id=f"shared-{file.name}") for file in sorted(SHARED.glob(f"corpus/{pattern}"))),
    ]


def pytest_terminal_summary(terminalreporter):
    if not (SHARED / "corpus").is_dir():
        terminalreporter.write_line("Other people's input files were not tried: ../shared/corpus is absent")
