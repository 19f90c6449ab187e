"""From an original module's variables to our settings, remembering where each value came from."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from stacks.config.fields import Section
from stacks.config.problems import KeyPath, Place, Problem, warning
from stacks.config.readers.document import Document


class Variables(Section):
    """An original's variables, with its defaults. As in Terraform, an unknown one is only a warning."""

    naming: ClassVar[str] = "cluster_name"
    """The variable that names the cluster."""
    default_names: ClassVar[tuple[str, ...]] = ()
    """What the original's releases call a cluster without it."""
    spellings: ClassVar[tuple[tuple[str, ...], ...]] = ()
    """Names that different releases have for one variable."""

    def is_set(self, name: str) -> bool:
        return name in self.model_fields_set

    def take(self, name: str) -> "FromVariable":
        """A variable's value as a setting. The originals write "" for "not set"."""
        value = getattr(self, name)
        return FromVariable(None if value == "" else value, name)

    def take_each(self, *names: str) -> list["FromVariable"]:
        return [
            FromVariable(item, name, index)
            for name in names
            for index, item in enumerate(getattr(self, name))
        ]

    def secrets(self, exports: Mapping[str, str]) -> Iterator[Problem]:
        """Warn of credentials in the file. `exports` names the environment variable that replaces each."""
        for name, variable in exports.items():
            if getattr(self, name) not in (None, "", "null"):
                yield warning(
                    "secret",
                    (name,),
                    "credentials in a file are ignored",
                    f"remove it, and export {variable}",
                )


V = TypeVar("V", bound=Variables)


class FromVariable:
    """A value of the settings, and the variable to blame for it. A value of None leaves the setting out."""

    def __init__(self, value: Any, *origin: str | int) -> None:
        self.value = value
        self.origin: KeyPath = origin


@dataclass(frozen=True, kw_only=True)
class Unwrapped:
    """What a wrapper hands to the original."""

    document: Document
    problems: list[Problem]
    """The wrapper's own, with their places. After an error, the document is not read."""
    check: Callable[[Any], Iterator[Problem]]
    fixes: Mapping[str, str]
    """It and `check` stand in for the dialect's, in words that the wrapper's users know."""


@dataclass(frozen=True, kw_only=True)
class Wrapper(Generic[V]):
    """A module around the original, which computes its variables from others."""

    variables: type[V]
    takes: Callable[[Document, Mapping[str, str]], bool]
    """Whether a file, with the shell's `TF_VAR_*`, is for the wrapper."""
    unwrap: Callable[[V, Document], Unwrapped]


@dataclass(frozen=True, kw_only=True)
class TfvarsDialect(Generic[V]):
    """How a kind reads the input of the module that it replaces."""

    variables: type[V]
    translate: Callable[[V], dict[str, Any]]
    """Gives the settings as YAML would hold them, with `FromVariable` values anywhere inside."""
    check: Callable[[V], Iterator[Problem]]
    """Problems that only the variables show. Their paths name variables."""
    fixes: Mapping[str, str] = field(default_factory=dict)
    """By check id, the fix in the original's words."""
    wrapper: Wrapper[Any] | None = None


class Translation:
    def __init__(self, document: Document, settings: dict[str, Any]) -> None:
        self._document = document
        self._origins: dict[KeyPath, KeyPath] = {}
        self.data: dict[str, Any] = self._plain(settings, ())

    def place(self, path: KeyPath) -> Place:
        """Where the variable behind a setting stands."""
        return self.place_of_variable(self._origin(path))

    def variable(self, path: KeyPath) -> str | int | None:
        return next(iter(self._origin(path)), None)

    def _origin(self, path: KeyPath) -> KeyPath:
        outer = (self._origins.get(path[:size]) for size in range(len(path), 0, -1))
        inner = (origin for own, origin in self._origins.items() if path and own[: len(path)] == path)
        return next(filter(None, outer), None) or next(inner, ())

    def place_of_variable(self, path: KeyPath) -> Place:
        if path and path[0] not in self._document.data:
            return Place(f"{path[0]} (not set)")
        return self._document.place(path) if path else Place()

    def _plain(self, value: Any, path: KeyPath) -> Any:
        if isinstance(value, FromVariable):
            self._origins[path] = value.origin
            return self._plain(value.value, path)
        if isinstance(value, dict):
            items = {key: self._plain(item, (*path, key)) for key, item in value.items()}
            return {key: item for key, item in items.items() if item is not None}
        if isinstance(value, list):
            return [self._plain(item, (*path, index)) for index, item in enumerate(value)]
        return value
