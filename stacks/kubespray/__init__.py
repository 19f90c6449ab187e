"""Kubespray on OpenStack."""

from stacks.common.cluster import Kind
from stacks.common.translation import Original
from stacks.kubespray.advice import advise
from stacks.kubespray.checks import check
from stacks.kubespray.settings import KubespraySettings
from stacks.kubespray.topology import KubesprayTopology
from stacks.kubespray.translate import translate
from stacks.kubespray.traps import FIXES, traps
from stacks.kubespray.variables import KubesprayVariables

KIND = Kind(
    settings=KubespraySettings,
    check=check,
    stack="stacks.kubespray.stack:KubesprayStack",
    topology=KubesprayTopology,
    advise=advise,
    original=Original(variables=KubesprayVariables, translate=translate, traps=traps, fixes=FIXES),
)
