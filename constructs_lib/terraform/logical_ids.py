"""Give each element of a stack its address, and refuse a repeat, which CDKTF would merge without a word."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TypeVar

from cdktf import (
    DefaultTokenResolver,
    StringConcat,
    TerraformDataSource,
    TerraformElement,
    TerraformLocal,
    TerraformOutput,
    TerraformResource,
    TerraformStack,
    TerraformVariable,
    Tokenization,
)
from constructs import Construct

from constructs_lib.bad_value import BadValueError
from constructs_lib.terraform.addresses import address

_E = TypeVar("_E", bound=TerraformElement)
_UNTYPED = {TerraformOutput: "output", TerraformLocal: "local", TerraformVariable: "var"}
_ADDRESSED = (TerraformResource, TerraformDataSource, *_UNTYPED)


def addressed(scope: Construct, name: str, element: _E) -> _E:
    """Address an element by name, so that wrapping or moving its construct changes nothing.

    `scope` is any construct of its stack: asking each element for that would cost a trip to Node.
    """
    element.override_logical_id(logical_id := address(name))
    _reserve(scope, logical_id, element)
    return element


@contextmanager
def reserving_addresses(stack: TerraformStack) -> Iterator[None]:
    """The same refusal for elements that are added meanwhile under CDKTF's own addresses."""
    before = set(stack.node.find_all())
    yield
    for element in stack.node.find_all():
        if element not in before and isinstance(element, _ADDRESSED):
            _reserve(stack, element.friendly_unique_id, element)


def _reserve(scope: Construct, logical_id: str, element: TerraformElement) -> None:
    where = f"{_prefix(element)}.{logical_id}"
    first = _holders(scope).setdefault(where, element)
    if first is not element and not _is_one_lookup(first, element):
        raise BadValueError(
            f"{first.node.path} and {element.node.path} would both be {where}",
            "give one of them another name, prefix or key",
        )


@cache
def _holders(scope: Construct) -> dict[str, TerraformElement]:
    stack = TerraformStack.of(scope)
    return {} if stack is scope else _holders(stack)


def _prefix(element: TerraformElement) -> str:
    if not isinstance(element, TerraformResource | TerraformDataSource):
        return next(prefix for kind, prefix in _UNTYPED.items() if isinstance(element, kind))
    mode = "data." if isinstance(element, TerraformDataSource) else ""
    return mode + (_type_of(type(element)) or element.terraform_resource_type)


@cache
def _type_of(binding: type) -> str | None:
    return getattr(binding, "TF_RESOURCE_TYPE", None)


def _is_one_lookup(first: TerraformElement, second: TerraformElement) -> bool:
    return isinstance(first, TerraformDataSource) and _arguments(first) == _arguments(second)


def _arguments(lookup: TerraformElement) -> object:
    resolver = DefaultTokenResolver(StringConcat())
    (by_name,) = Tokenization.resolve(lookup.to_terraform(), scope=lookup, resolver=resolver)["data"].values()
    (arguments,) = by_name.values()
    return arguments | {"//": None}
