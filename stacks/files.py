"""Find cluster files, and read each in the format that its name tells."""

import importlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from stacks.common.cluster import stack_name
from stacks.common.problems import UserError, listed
from stacks.common.readers.document import Document
from stacks.common.readers.json_file import parse_json
from stacks.common.readers.text import read_text
from stacks.common.readers.yaml_file import parse_yaml, parse_yaml_value

_YAML = (".yaml", ".yml")
_IN_A_FOLDER = (*_YAML, ".tfvars", ".tfvars.json", "override.json")


def cluster_files(path: Path) -> list[Path]:
    """The file itself, or the cluster files in a folder."""
    if not path.is_dir():
        return [path]
    files: dict[str, Path] = {}
    for file in sorted(path.iterdir()):
        if not (file.name.lower().endswith(_IN_A_FOLDER) and stack_name(file) and file.is_file()):
            continue
        if (first := files.setdefault(stack_name(file), file)) is not file:
            raise UserError(f'{first} and {file} would both be the stack "{stack_name(file)}"; move one away')
    if not files:
        raise UserError(f"{path} holds no cluster file; add one that ends in {listed(_IN_A_FOLDER, 5)}")
    return list(files.values())


def is_ours(document: Document) -> bool:
    """Whether the file holds our settings, as against an original module's variables."""
    suffix = document.file.suffix.lower()
    return suffix in _YAML or (suffix == ".json" and {"version", "kind"} <= document.data.keys())


def read_document(file: Path, variables: Mapping[str, str]) -> Document:
    """The file, with each `--var` on top."""
    parse = parse_yaml if file.suffix.lower() in _YAML else parse_json
    if file.suffix.lower() not in (*_YAML, ".json"):
        parse = _tfvars().parse_tfvars
    document = parse(file, read_text(file))
    for name, value in variables.items():
        _assign(
            document, tuple(name.split(".")), _variable(Path(f"--var {name}"), value, ours=is_ours(document))
        )
    return document


def _tfvars() -> Any:
    """Its parser takes a fifth of a whole `check` to import."""
    return importlib.import_module("stacks.common.readers.tfvars_file")


def _variable(source: Path, text: str, *, ours: bool) -> Any:
    if not text.lstrip().startswith(("[", "{")):
        return None if ours and text == "null" else text
    return parse_yaml_value(source, text) if ours else _tfvars().parse_tfvars_value(source, text)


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
