"""The kinds of cluster. Each is the subpackage of its name, imported when a file asks for it."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from stacks.common.cluster import Kind

KINDS = ("kubespray",)


def kind_named(name: str) -> "Kind[Any]":
    kind: Kind[Any] = importlib.import_module(f"stacks.{name}").KIND
    return kind
