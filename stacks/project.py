"""The CDKTF project that a cluster file belongs to."""

import ast
import json
import os
import shlex
from dataclasses import dataclass
from pathlib import Path

STOCK_MAIN = '''\
"""The CDKTF app: one stack for each file in `clusters/`."""

import sys
from pathlib import Path

from stacks.app import main

sys.exit(main(Path(__file__).parent / "clusters"))
'''


@dataclass(frozen=True)
class Project:
    folder: Path
    app: str
    """The command that the CDKTF CLI runs."""
    output: Path
    context: dict[str, object]

    @property
    def script(self) -> Path | None:
        try:
            words = shlex.split(self.app)
        except ValueError:
            return None
        return next((self.folder / word for word in words if word.endswith(".py")), None)

    @property
    def has_stock_app(self) -> bool:
        """If so, `cdktf` synthesizes just what our commands do. Comments and layout don't count."""
        try:
            return self.script is not None and _statements(self.script.read_bytes()) == _statements(
                STOCK_MAIN
            )
        except (OSError, SyntaxError, ValueError):
            return False


def project_of(file: Path) -> Project | None:
    """That of the nearest `cdktf.json` above the file."""
    for folder in (file.parent.resolve() / file.name).parents:
        if os.path.isfile(folder / "cdktf.json"):  # noqa: PTH113 (Path's raises in a closed folder)
            settings = _settings(folder / "cdktf.json")
            output, context = folder / str(settings.get("output", "cdktf.out")), settings.get("context")
            return Project(
                folder, str(settings.get("app", "")), output, context if isinstance(context, dict) else {}
            )
    return None


def _settings(file: Path) -> dict[str, object]:
    """Its faults are for the CDKTF CLI to report."""
    try:
        return dict(json.loads(file.read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def _statements(source: str | bytes) -> list[str]:
    module = ast.parse(source)
    return [ast.dump(statement) for statement in module.body[ast.get_docstring(module) is not None :]]
