"""Kubespray on OpenStack."""

from stacks.base.cluster import Kind
from stacks.config.tfvars_dialect import TfvarsDialect
from stacks.kubespray.checks import check
from stacks.kubespray.settings import KubespraySettings
from stacks.kubespray.steps import steps
from stacks.kubespray.tfvars.checks import FIXES, check_variables
from stacks.kubespray.tfvars.translate import translate
from stacks.kubespray.tfvars.variables import KubesprayVariables
from stacks.kubespray.topology import KubesprayTopology

KIND = Kind(
    settings=KubespraySettings,
    check=check,
    stack="stacks.kubespray.stack:KubesprayStack",
    topology=KubesprayTopology,
    steps=steps,
    tfvars=TfvarsDialect(
        variables=KubesprayVariables, translate=translate, check=check_variables, fixes=FIXES
    ),
)
