"""Kubespray on OpenStack."""

from typing import TYPE_CHECKING

from stacks.common.cluster import Kind
from stacks.kubespray.checks import check
from stacks.kubespray.settings import KubespraySettings

if TYPE_CHECKING:
    from stacks.kubespray.stack import KubesprayStack


def _stack() -> "type[KubesprayStack]":
    from stacks.kubespray.stack import KubesprayStack

    return KubesprayStack


KIND = Kind(settings=KubespraySettings, check=check, stack=_stack)
