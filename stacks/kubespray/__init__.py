"""Kubespray on OpenStack."""

from typing import TYPE_CHECKING

from stacks.common.cluster import Kind
from stacks.common.translation import Original
from stacks.kubespray.advice import advise
from stacks.kubespray.checks import check
from stacks.kubespray.settings import KubespraySettings
from stacks.kubespray.topology import KubesprayTopology
from stacks.kubespray.translate import translate
from stacks.kubespray.traps import FIXES, traps
from stacks.kubespray.variables import KubesprayVariables

if TYPE_CHECKING:
    from stacks.kubespray.stack import KubesprayStack


def _stack() -> "type[KubesprayStack]":
    from stacks.kubespray.stack import KubesprayStack

    return KubesprayStack


KIND = Kind(
    settings=KubespraySettings,
    check=check,
    stack=_stack,
    topology=KubesprayTopology,
    advise=advise,
    original=Original(variables=KubesprayVariables, translate=translate, traps=traps, fixes=FIXES),
)
