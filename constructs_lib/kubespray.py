"""How Kubespray sees a machine: its inventory groups and variables, and what `terraform.py` reads."""

from collections.abc import Set

from constructs_lib.cloud_provider import AUTHORITY_FILE, STORAGE_CLASS, CloudAccess
from constructs_lib.machine import Machine, Role
from constructs_lib.roles import ROLES

CLOUD_PREFIXES = ("external_openstack", "cinder")
_BALANCER_OPTIONS = {"lb-provider": "provider", "lb-method": "method"}
# Left out, each would come from the operator's `OS_*`.
_UNUSED = ("username", "password", "tenant_id", "tenant_name", "domain_name", "domain_id", "cacert")


def inventory_groups(roles: Set[Role], machine: Machine) -> list[str]:
    groups = [group for role, traits in ROLES.items() if role in roles for group in traits.inventory_groups]
    hidden = [] if machine.floating_ip else ["no_floating"]
    return list(dict.fromkeys([*groups, *hidden, *machine.groups]))


def server_metadata(roles: Set[Role], machine: Machine, *, use_access_ip: bool = False) -> dict[str, str]:
    return {
        "ssh_user": machine.ssh_user,
        "kubespray_groups": ",".join(inventory_groups(roles, machine)),
        "use_access_ip": "1" if use_access_ip else "0",
    }


def kube_vip_variables(address: str) -> dict[str, object]:
    return {
        "kube_vip_enabled": True,
        "kube_vip_controlplane_enabled": True,
        "kube_vip_arp_enabled": True,
        "kube_vip_address": address,
        "kube_proxy_strict_arp": True,  # With IPVS, the play fails without it.
        "loadbalancer_apiserver": {"address": address, "port": 6443},
    }


def cloud_provider_variables(access: CloudAccess) -> dict[str, object]:
    """All but the credential."""
    login = {"auth_url": access.auth_url, "region": access.region, **dict.fromkeys(_UNUSED, "")}
    variables: dict[str, object] = {
        "cloud_provider": "external",
        "external_cloud_provider": "openstack",
        **{f"{prefix}_{key}": value for prefix in CLOUD_PREFIXES for key, value in login.items()},
        # Kubespray reads the controller's copy on the first master.
        "external_openstack_cacert": AUTHORITY_FILE if access.authority else "",
        # Not `cluster_name`, which is the DNS domain too.
        "external_openstack_cloud_controller_extra_args": {"cluster-name": access.cluster},
        **{
            f"external_openstack_lbaas_{_BALANCER_OPTIONS.get(key) or key.replace('-', '_')}": value
            for key, value in access.balancer_options.items()
        },
    }
    if access.volume_options is None:
        return variables
    return variables | {
        **dict.fromkeys(
            ("cinder_csi_enabled", "persistent_volumes_enabled", "expand_persistent_volumes"), True
        ),
        "cinder_csi_plugin_extra_args": {"cluster": access.cluster},
        "cinder_csi_ignore_volume_az": access.ignores_volume_zone,
        "storage_classes": [
            {"name": STORAGE_CLASS, "is_default": True, "parameters": dict(access.volume_options)}
        ],
    }
