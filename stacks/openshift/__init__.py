"""OpenShift and OKD on user-provisioned machines."""

from stacks.common.cluster import Kind
from stacks.common.translation import Original
from stacks.openshift.advice import advise
from stacks.openshift.checks import check
from stacks.openshift.settings import OpenShiftSettings
from stacks.openshift.topology import OpenShiftTopology
from stacks.openshift.translate import translate
from stacks.openshift.traps import FIXES, traps
from stacks.openshift.variables import OpenShiftVariables

KIND = Kind(
    settings=OpenShiftSettings,
    check=check,
    stack="stacks.openshift.stack:OpenShiftStack",
    topology=lambda settings: None if settings.equinix else OpenShiftTopology(settings),
    advise=advise,
    original=Original(variables=OpenShiftVariables, translate=translate, traps=traps, fixes=FIXES),
)
