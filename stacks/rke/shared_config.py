"""What all of RKE2's servers must agree on. A new one that differs cannot join."""

from constructs_lib.consent import VARIABLE
from stacks.config.fields import as_switch
from stacks.rke.node_files import NodeFiles
from stacks.rke.settings import RkeSettings

NAME = "rke2-config"
"""For consent."""
REFUSAL = (
    "The running servers have another {setting}, so no new server could join them. Put it back or, "
    f"once every server has the new value, consent with {VARIABLE}={NAME}."
)
# With RKE2's defaults. The state holds these keys, so none may come or go.
PINNED_OPTIONS = {
    "cluster-dns": "",
    "cluster-domain": "cluster.local",
    "disable-cloud-controller": "false",
    "disable-kube-proxy": "false",
    "egress-selector-mode": "agent",
    "embedded-registry": "false",
    "secrets-encryption-provider": "aescbc",
    "supervisor-metrics": "false",
}
PINNED_SETTINGS = ("cni", "pod_cidr", "pod_cidr_ipv6", "service_cidr", "service_cidr_ipv6")


def shared_config(settings: RkeSettings) -> dict[str, str]:
    written = {
        key: value for options in NodeFiles(settings).options.values() for key, value in options.items()
    }
    return {
        **{key: _text(written.get(key, default)) for key, default in PINNED_OPTIONS.items()},
        **{key: getattr(settings.rke2, key) for key in PINNED_SETTINGS},
    }


def _text(value: object) -> str:
    return ",".join(map(_text, value)) if isinstance(value, list) else str(as_switch(value)).lower()
