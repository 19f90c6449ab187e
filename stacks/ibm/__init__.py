"""IKS and OpenShift (ROKS) on IBM Cloud VPC."""

from stacks.common.cluster import Kind
from stacks.common.translation import Original
from stacks.ibm.checks import check
from stacks.ibm.settings import IbmSettings
from stacks.ibm.translate import translate
from stacks.ibm.traps import FIXES, traps
from stacks.ibm.variables import LandingZoneVariables

KIND = Kind(
    settings=IbmSettings,
    check=check,
    stack="stacks.ibm.stack:IbmStack",
    original=Original(variables=LandingZoneVariables, translate=translate, traps=traps, fixes=FIXES),
)
