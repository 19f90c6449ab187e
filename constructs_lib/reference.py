"""Addresses whose CDKTF token is made only if someone reads it, as each costs several trips to Node."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar, cast

_T = TypeVar("_T", bound=str | None)


@dataclass(frozen=True)
class Reference:
    stack: object
    spelt_out: str
    """What the token comes to as a whole value in that stack. Anywhere else, only the token will do."""
    make_token: Callable[[], str]

    @cached_property
    def token(self) -> str:
        return self.make_token()

    def __str__(self) -> str:
        """For those who format `vars(host)`."""
        return self.token

    def __deepcopy__(self, _: object) -> "Reference":
        """A copy would make its token's construct a second time."""
        return self


class TokenField(Generic[_T]):
    """A dataclass field that may be given a `Reference`, and reads as its token."""

    def __init__(self, *, optional: bool = False) -> None:
        self._optional = optional

    def __set_name__(self, _owner: type, name: str) -> None:
        self._name = name

    def __set__(self, holder: object, value: _T | Reference) -> None:
        vars(holder)[self._name] = value

    def __get__(self, holder: object, _owner: type) -> _T:
        if holder is None and not self._optional:  # `dataclass` is asking for the default.
            raise AttributeError(self._name)
        value = None if holder is None else vars(holder)[self._name]
        return cast(_T, value.token if isinstance(value, Reference) else value)


def value_in(stack: object, holder: object, field: str) -> object:
    """A `TokenField`, to stand as a whole value in `stack`."""
    value = vars(holder)[field]
    is_at_home = isinstance(value, Reference) and value.stack is stack
    return value.spelt_out if is_at_home else getattr(holder, field)
