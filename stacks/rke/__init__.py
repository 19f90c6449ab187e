"""Rancher Kubernetes on OpenStack."""

from stacks.base.cluster import Kind
from stacks.config.tfvars_dialect import TfvarsDialect
from stacks.rke.checks import check
from stacks.rke.settings import RkeSettings
from stacks.rke.steps import steps
from stacks.rke.tfvars.checks import FIXES, check_variables
from stacks.rke.tfvars.translate import translate
from stacks.rke.tfvars.variables import RkeVariables
from stacks.rke.topology import RkeTopology

KIND = Kind(
    settings=RkeSettings,
    check=check,
    stack="stacks.rke.stack:RkeStack",
    topology=RkeTopology,
    steps=steps,
    tfvars=TfvarsDialect(variables=RkeVariables, translate=translate, check=check_variables, fixes=FIXES),
)
