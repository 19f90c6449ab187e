"""Write docs/settings.md from the settings classes, and docs/checks.md from the list of checks."""

import json
from collections.abc import Iterator
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from scripts.steps import ROOT
from stacks.config.check_ids import CHECKS
from stacks.config.fields import OneOrMany, Section, Switchable, on_or_off
from stacks.kinds import KINDS, kind_named

INTRODUCTION = """\
# Settings

Every key of a cluster file. `make reference` writes this page from the code.

Start at your kind: {kinds}.

A blank value leaves a key unset. Where the type is "one or more", one value stands for a list of one.
[Cluster files](cluster-files.md) has the formats, checks and limits.
"""
CHECKS_INTRODUCTION = """\
# Checks

The id that ends each message. `make reference` writes this page from the code.
[Cluster files](cluster-files.md#checks) says which of them `accept:` lets pass.
"""
_SCALARS = {str: "text", int: "integer", bool: "boolean", Any: "any"}
_AS_LIST = get_args(OneOrMany)[1].func


def pages() -> dict[Path, str]:
    return {ROOT / "docs/settings.md": settings_page(), ROOT / "docs/checks.md": checks_page()}


def checks_page() -> str:
    lines = [CHECKS_INTRODUCTION]
    for title, checks in CHECKS.items():
        rows = (f"| `{id}` | {meaning} |\n" for id, meaning in sorted(checks.items()))
        lines.append(f"## {title}\n\n| Id | Means |\n|---|---|\n{''.join(rows)}")
    return "\n".join(lines)


def settings_page() -> str:
    roots = {kind: kind_named(kind).settings for kind in KINDS}
    places: dict[type[Section], list[str]] = {root: [] for root in roots.values()}
    for root in roots.values():
        _collect(root, "", places)
    kinds = ", ".join(f"[`{kind}`](#{root.__name__.lower()})" for kind, root in roots.items())
    sections = ("\n".join(_section(section, paths)) + "\n" for section, paths in places.items())
    return "\n".join([INTRODUCTION.format(kinds=kinds), *sections])


def _collect(section: type[Section], path: str, places: dict[type[Section], list[str]]) -> None:
    """Note every section below this one with the keys that lead to it, and every section they extend."""
    for base in section.__mro__[: section.__mro__.index(Section)]:
        if base is not Switchable:
            places.setdefault(base, [])
    for name, field in section.model_fields.items():
        for inner, below in _sections_in(field.annotation, f"{path}{field.alias or name}"):
            places.setdefault(inner, []).append(below)
            _collect(inner, f"{below}.", places)


def _sections_in(annotation: Any, path: str) -> Iterator[tuple[type[Section], str]]:
    if isinstance(annotation, type) and issubclass(annotation, Section):
        yield annotation, path
    for argument in get_args(annotation):
        yield from _sections_in(argument, f"{path}.*" if get_origin(annotation) is dict else path)


def _section(section: type[Section], paths: list[str]) -> Iterator[str]:
    yield f"## {section.__name__}\n"
    if paths:
        yield f"Under {', '.join(f'`{path}`' for path in dict.fromkeys(paths))}.\n"
    if (base := section.__bases__[0]) not in (Section, Switchable):
        yield f"It has every key of {_link(base)}, and these:\n"
    yield "| Key | Type | Default | Description |\n|---|---|---|---|"
    for name, field in section.model_fields.items():
        # A key without a description is one that every subclass states anew.
        if name in section.__annotations__ and field.description:
            kind = _type(field.annotation, field.metadata)
            yield f"| `{field.alias or name}` | {kind} | {_default(field)} | {field.description} |"


def _link(section: type) -> str:
    return f"[{section.__name__}](#{section.__name__.lower()})"


def _type(annotation: Any, notes: Any = ()) -> str:
    origin, arguments = get_origin(annotation), get_args(annotation)
    validators = [getattr(note, "func", None) for note in notes]
    if origin is Annotated:
        return _type(arguments[0], [*notes, *arguments[1:]])
    if origin in (Union, UnionType):
        choices = [_type(argument, notes) for argument in arguments if argument is not NoneType]
        return " or ".join(["boolean", *choices] if on_or_off in validators else choices)
    if origin is Literal:
        return ", ".join(f"`{argument}`" for argument in arguments)
    if origin is list:
        return f"{'one or more' if _AS_LIST in validators else 'list'} of {_type(arguments[0])}"
    if origin is dict:
        return f"map of {_type(arguments[1])}"
    return _SCALARS[annotation] + _range(notes) if annotation in _SCALARS else _link(annotation)


def _range(notes: Any) -> str:
    limits = [limit for note in notes for limit in getattr(note, "metadata", [note])]
    ends = [getattr(limit, end) for end in ("ge", "le") for limit in limits if hasattr(limit, end)]
    return f" ({ends[0]:,} to {ends[1]:,})" if len(ends) == 2 else ""


def _default(field: FieldInfo) -> str:
    if field.is_required():
        return "required"
    if isinstance(field.default, BaseModel) or field.default in (None, "", [], {}):
        return ""
    return f"`{field.default if isinstance(field.default, str) else json.dumps(field.default)}`"


if __name__ == "__main__":
    for page, text in pages().items():
        page.write_text(text, encoding="utf-8")
