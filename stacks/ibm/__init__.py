"""IKS and OpenShift (ROKS) on IBM Cloud VPC."""

from stacks.base.cluster import Kind
from stacks.config.tfvars_dialect import TfvarsDialect
from stacks.ibm.checks import check
from stacks.ibm.settings import IbmSettings
from stacks.ibm.tfvars.checks import FIXES, check_variables
from stacks.ibm.tfvars.translate import translate
from stacks.ibm.tfvars.variables import LandingZoneVariables

KIND = Kind(
    settings=IbmSettings,
    check=check,
    stack="stacks.ibm.stack:IbmStack",
    tfvars=TfvarsDialect(
        variables=LandingZoneVariables, translate=translate, check=check_variables, fixes=FIXES
    ),
)
