"""OpenShift and OKD on user-provisioned machines."""

from typing import TYPE_CHECKING

from stacks.common.cluster import Kind
from stacks.common.translation import Original
from stacks.openshift.advice import advise
from stacks.openshift.checks import check
from stacks.openshift.settings import OpenShiftSettings
from stacks.openshift.topology import OpenShiftTopology
from stacks.openshift.translate import translate
from stacks.openshift.traps import FIXES, traps
from stacks.openshift.variables import OpenShiftVariables

if TYPE_CHECKING:
    from stacks.openshift.stack import OpenShiftStack


def _stack() -> "type[OpenShiftStack]":
    from stacks.openshift.stack import OpenShiftStack

    return OpenShiftStack


KIND = Kind(
    settings=OpenShiftSettings,
    check=check,
    stack=_stack,
    topology=lambda settings: None if settings.equinix else OpenShiftTopology(settings),
    advise=advise,
    original=Original(variables=OpenShiftVariables, translate=translate, traps=traps, fixes=FIXES),
)
