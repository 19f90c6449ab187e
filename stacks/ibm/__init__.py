"""IKS and OpenShift (ROKS) on IBM Cloud VPC."""

from typing import TYPE_CHECKING

from stacks.common.cluster import Kind
from stacks.common.translation import Original
from stacks.ibm.checks import check
from stacks.ibm.settings import IbmSettings
from stacks.ibm.translate import translate
from stacks.ibm.traps import FIXES, traps
from stacks.ibm.variables import LandingZoneVariables

if TYPE_CHECKING:
    from stacks.ibm.stack import IbmStack


def _stack() -> "type[IbmStack]":
    from stacks.ibm.stack import IbmStack

    return IbmStack


KIND = Kind(
    settings=IbmSettings,
    check=check,
    stack=_stack,
    original=Original(variables=LandingZoneVariables, translate=translate, traps=traps, fixes=FIXES),
)
