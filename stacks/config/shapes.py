"""What a model takes at a path."""

import types
import typing
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from stacks.config.fields import Section
from stacks.config.problems import KeyPath


def section_at(model: type[BaseModel], path: KeyPath) -> type[Section] | None:
    return next((found for found in _types_at(model, path) if _is_section(found)), None)


def keys_at(model: type[BaseModel], path: KeyPath) -> list[str]:
    return [key for found in _types_at(model, path) for key in _fields(found)]


def choices_at(model: type[BaseModel], path: KeyPath) -> list[Any]:
    literals = (found for found in _types_at(model, path) if typing.get_origin(found) is typing.Literal)
    return [choice for literal in literals for choice in typing.get_args(literal)]


def is_indivisible(model: type[BaseModel], path: KeyPath) -> bool:
    """Whether a map here stands for a list of one section that never merges."""
    return any(_is_section(found) and found.indivisible for found in _types_at(model, (*path, 0)))


def _types_at(annotation: Any, path: KeyPath) -> Iterator[Any]:
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in (typing.Annotated, typing.Union, types.UnionType):
        for argument in arguments:
            yield from _types_at(argument, path)
    elif not path:
        yield annotation
    elif origin in (list, dict):
        yield from _types_at(arguments[-1], path[1:])
    else:
        yield from _types_at(_fields(annotation).get(str(path[0])), path[1:])


def _fields(annotation: Any) -> dict[str, Any]:
    if not _is_section(annotation):
        return {}
    return {info.alias or name: info.annotation for name, info in annotation.model_fields.items()}


def _is_section(annotation: Any) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, Section)
