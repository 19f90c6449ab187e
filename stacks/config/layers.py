"""What is laid over a file's own values: each `--var`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from stacks.config.files import is_ours
from stacks.config.problems import UserError
from stacks.config.readers.document import Document
from stacks.config.readers.yaml_file import parse_yaml_value


def apply_variables(document: Document, variables: Mapping[str, str]) -> None:
    for name, text in variables.items():
        value = _variable(Path(f"--var {name}"), text, ours=is_ours(document))
        _assign(document, tuple(name.split(".")), value)


def _variable(source: Path, text: str, *, ours: bool) -> Any:
    if not text.lstrip().startswith(("[", "{")):
        return None if ours and text == "null" else text
    if ours:
        return parse_yaml_value(source, text)
    from stacks.config.readers.hcl.grammar import parse_tfvars_value

    return parse_tfvars_value(source, text)


def _assign(document: Document, path: tuple[str, ...], value: Any) -> None:
    holder = document.data
    for key in path[:-1]:
        if isinstance(holder.get(key), list):
            raise UserError(f"--var {'.'.join(path)}: `{key}` is a list; set it as a whole")
        # A copy, since an alias may share the original.
        holder[key] = dict(holder[key]) if isinstance(holder.get(key), dict) else {}
        holder = holder[key]
    holder[path[-1]] = value
    kept = {key: line for key, line in document.lines.items() if key[: len(path)] != path}
    document.lines = kept | {path: None}
