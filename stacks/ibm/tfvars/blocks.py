"""Objects of a landing zone file that know where they stand, and what they ask for in vain."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, Self, TypeVar

from pydantic import ModelWrapValidatorHandler, PrivateAttr, model_validator

from stacks.config.problems import KeyPath
from stacks.config.tfvars_dialect import FromVariable, Variables

_T = TypeVar("_T")
_SWITCHES = ("use_appid", "use_secrets_manager", "enable_scc", "enable")

Items = list[_T | None]
"""Nulls stay in a list, so that positions are the file's."""


def _asks_for_something(value: Any) -> bool:
    if isinstance(value, dict):
        switched_on = all(_asks_for_something(value[key]) for key in _SWITCHES if key in value)
        return switched_on and _asks_for_something(list(value.values()))
    if isinstance(value, list):
        return any(map(_asks_for_something, value))
    return bool(value) and value != "false"


class Block(Variables):
    """An object of the file. Keys that we have no use for are set aside unread: some hold secrets."""

    not_built: ClassVar[str] = ""
    """Keys that ask for something that we don't build."""
    idle: ClassVar[str] = ""
    """Keys that only tune such a thing, or the original's scripts."""
    _left_out: list[str] = PrivateAttr(default_factory=list)
    _path: KeyPath = PrivateAttr(())

    @model_validator(mode="wrap")
    @classmethod
    def _set_aside(cls, data: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(data, dict):
            return handler(data)
        unbuilt, idle = cls.not_built.split(), cls.idle.split()
        block = handler({key: value for key, value in data.items() if key not in unbuilt + idle})
        block._left_out = [key for key in data if key in unbuilt and _asks_for_something(data[key])]
        return block

    def at(self, *steps: str | int) -> KeyPath:
        """Where it stands in the file, or one of its keys."""
        return (*self._path, *steps)

    def take(self, name: str) -> FromVariable:
        return self.gives(super().take(name).value, name)

    def take_each(self, *names: str) -> list[FromVariable]:
        return [self.gives(item.value, *item.origin) for item in super().take_each(*names) if item.value]

    def gives(self, value: Any, *steps: str | int) -> FromVariable:
        return FromVariable(value, *self.at(*steps))

    def left_out(self) -> Iterator[KeyPath]:
        """All that it and the blocks in it ask for, and we don't build."""
        yield from map(self.at, self._left_out)
        for _, block in self._blocks():
            yield from block.left_out()

    def _locate(self, path: KeyPath) -> None:
        self._path = path
        for inner, block in self._blocks():
            block._locate(inner)

    def _blocks(self) -> Iterator[tuple[KeyPath, "Block"]]:
        for name, field in type(self).model_fields.items():
            value, key = getattr(self, name), field.alias or name
            if isinstance(value, Block):
                yield self.at(key), value
            elif isinstance(value, list | dict):
                items = value.items() if isinstance(value, dict) else enumerate(value)
                yield from ((self.at(key, step), item) for step, item in items if isinstance(item, Block))


def present(items: Sequence[_T | None]) -> list[_T]:
    return [item for item in items if item is not None]
