"""What every cluster file states, whatever its kind."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PrivateAttr

from constructs_lib.bad_value import BadValueError
from stacks.base.state.settings import StateSettings
from stacks.config.fields import OneOrMany, Section, setting
from stacks.config.problems import KeyPath, Problem, error, quoted


def _version(value: Any) -> int:
    if str(value) != "1":
        raise BadValueError(
            f"this kubestacks reads version 1, not {quoted(value)}", "write 1, or upgrade kubestacks"
        )
    return 1


class ClusterSettings(Section):
    paths = ("extend",)

    version: Annotated[Literal[1], BeforeValidator(_version)] = Field(
        description="The file format's version."
    )
    kind: str
    name: str = Field(min_length=1, max_length=200, description="Starts the name of everything in the cloud.")
    # For editors and the reference. The loader merges the bases in, and leaves this empty.
    base: OneOrMany[Annotated[str, Field(min_length=1)]] = setting(
        "Files whose settings this one starts from. Later ones win, and this file last.", []
    )
    accept: OneOrMany[str] = setting("Ids of checks of judgement, and of warnings, to let pass.", [])
    extend: OneOrMany[Annotated[str, Field(min_length=1)]] = setting(
        "Python files whose `extend(stack)` adds to the stack, in this order.", []
    )
    state: StateSettings = setting("Where Terraform keeps its state.", StateSettings.model_construct())

    _file_texts: dict[str, str] = PrivateAttr(default_factory=dict)

    @property
    def file_texts(self) -> dict[str, str]:
        """By the name that the settings write. The loader fills it in."""
        return self._file_texts

    def text_of(self, file: str | None) -> str | None:
        """None where a setting names no file, or one that could not be read."""
        return self.file_texts.get(file or "")


def check_name_or_id(section: Section, path: KeyPath, *keys: str) -> Iterator[Problem]:
    for key in keys:
        if getattr(section, key) and getattr(section, f"{key}_id"):
            yield error(
                "conflict", (*path, f"{key}_id"), f"`{key}` is set as well", "keep the name or the id"
            )
