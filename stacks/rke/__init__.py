"""Rancher Kubernetes on OpenStack."""

from stacks.common.cluster import Kind
from stacks.common.translation import Original
from stacks.rke.advice import advise
from stacks.rke.checks import check
from stacks.rke.settings import RkeSettings
from stacks.rke.topology import RkeTopology
from stacks.rke.translate import translate
from stacks.rke.traps import FIXES, traps
from stacks.rke.variables import RkeVariables

KIND = Kind(
    settings=RkeSettings,
    check=check,
    stack="stacks.rke.stack:RkeStack",
    topology=RkeTopology,
    advise=advise,
    original=Original(variables=RkeVariables, translate=translate, traps=traps, fixes=FIXES),
)
