"""A file's content as plain data, with the line of every value."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from stacks.config.problems import KeyPath, Place


@dataclass
class Document:
    file: Path
    data: dict[str, Any]
    lines: dict[KeyPath, int | None] = field(default_factory=dict)
    """None marks a value from the command line, or from the environment."""
    exported: dict[str, str] = field(default_factory=dict)
    """By key, the environment variable that gave its value."""
    files: dict[KeyPath, Path] = field(default_factory=dict)
    """The base that a line is in."""
    blanks: set[KeyPath] = field(default_factory=set)
    """Keys with nothing after them, as against a written `null`."""

    def place(self, path: KeyPath) -> Place:
        """The value's place, or for a value that isn't there, the line of what should hold it."""
        written = self._as_written(path)
        nearest = next((written[:n] for n in range(len(written), 0, -1) if written[:n] in self.lines), ())
        line = self.lines.get(nearest)
        if written and written[0] in self.exported:
            written = (self.exported[str(written[0])], *written[1:])
        key = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in written)
        return Place(key.removeprefix("."), line, self.files.get(nearest) if line else None)

    def _as_written(self, path: KeyPath) -> KeyPath:
        """Drop the index where a single value stands for a list of one."""
        steps: list[str | int] = []
        value: Any = self.data
        for step in path:
            if isinstance(step, str):
                value = value.get(step) if isinstance(value, dict) else None
            elif isinstance(value, list) and step < len(value):
                value = value[step]
            else:
                continue
            steps.append(step)
        return tuple(steps)
