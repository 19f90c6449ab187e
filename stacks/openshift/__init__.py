"""OpenShift and OKD on user-provisioned machines."""

from stacks.base.cluster import Kind
from stacks.config.tfvars_dialect import TfvarsDialect
from stacks.openshift.checks import check
from stacks.openshift.settings import OpenShiftSettings
from stacks.openshift.steps import steps
from stacks.openshift.tfvars.checks import FIXES, check_variables
from stacks.openshift.tfvars.translate import translate
from stacks.openshift.tfvars.variables import OpenShiftVariables
from stacks.openshift.topology import OpenShiftTopology

KIND = Kind(
    settings=OpenShiftSettings,
    check=check,
    stack="stacks.openshift.stack:OpenShiftStack",
    topology=lambda settings: None if settings.equinix else OpenShiftTopology(settings),
    steps=steps,
    tfvars=TfvarsDialect(
        variables=OpenShiftVariables, translate=translate, check=check_variables, fixes=FIXES
    ),
)
