"""What is laid over a file's own values, each `--var`, and what lies under them, each `TF_VAR_*`."""

import types
import typing
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from stacks.config.environment import PREFIX
from stacks.config.formats import is_ours
from stacks.config.problems import UserError
from stacks.config.readers.document import Document
from stacks.config.readers.yaml_file import parse_yaml_value
from stacks.config.tfvars_dialect import Variables


def apply_variables(document: Document, variables: Mapping[str, str], *, null_removes: bool = False) -> None:
    for name, text in variables.items():
        value = _variable(Path(f"--var {name}"), text, ours=is_ours(document))
        _assign(document, tuple(name.split(".")), value, removes=null_removes and value is None)


def apply_environment(document: Document, model: type[Variables], exported: Mapping[str, str]) -> None:
    """Fill in the declared variables that neither the file nor a `--var` sets."""
    from stacks.config.readers.hcl.grammar import parse_tfvars_value

    taken = {
        *document.data,
        *(name for names in model.spellings if document.data.keys() & names for name in names),
    }
    for name, field in model.model_fields.items():
        # Those without a type are credentials, or of no use here.
        if name in exported and name not in taken and field.annotation is not Any:
            text, source = exported[name], f"{PREFIX}{name}"
            document.data[name] = (
                parse_tfvars_value(Path(source), text) if _is_complex(field.annotation) else text
            )
            document.lines[(name,)] = None
            document.exported[name] = source


def _is_complex(annotation: Any) -> bool:
    origin = typing.get_origin(annotation)
    if origin in (typing.Union, types.UnionType):
        return any(map(_is_complex, typing.get_args(annotation)))
    return origin in (list, dict) or (isinstance(annotation, type) and issubclass(annotation, BaseModel))


def _variable(source: Path, text: str, *, ours: bool) -> Any:
    if not text.lstrip().startswith(("[", "{")):
        return None if ours and text == "null" else text
    if ours:
        return parse_yaml_value(source, text)
    from stacks.config.readers.hcl.grammar import parse_tfvars_value

    return parse_tfvars_value(source, text)


def _assign(document: Document, path: tuple[str, ...], value: Any, *, removes: bool) -> None:
    holder = document.data
    for key in path[:-1]:
        if isinstance(holder.get(key), list):
            raise UserError(f"--var {'.'.join(path)}: `{key}` is a list; set it as a whole")
        # A copy, since an alias may share the original.
        holder[key] = dict(holder[key]) if isinstance(holder.get(key), dict) else {}
        holder = holder[key]
    if removes and path[-1] in holder:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    kept = {key: line for key, line in document.lines.items() if key[: len(path)] != path}
    document.lines = kept | {path: None}
