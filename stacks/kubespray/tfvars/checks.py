"""Variables that don't do what they seem to, in Kubespray's module or here."""

from collections.abc import Iterator

from stacks.config.problems import Problem, counted, error, listed, quoted, suggest, warning
from stacks.kubespray.tfvars.variables import KubesprayVariables

FIXES = {
    "even-etcd": "give number_of_etcd and the masters with etcd an odd sum (each count defaults to 2)",
    "no-etcd": "raise number_of_etcd, or use a kind of master that runs it",
    "no-ssh": "add a bastion, or give a node a floating IP and list your range in k8s_allowed_remote_ips",
    "missing-key": "set it",
    "floating-etcd": "set it to 0 for a new cluster",
    "duplicate-address": "list each address once",
    "duplicate-name": "rename a key of k8s_masters or k8s_nodes",
}
_CREDENTIALS = {
    "username": "OS_USERNAME",
    "password": "OS_PASSWORD",
    "tenant": "OS_PROJECT_NAME",
    "auth_url": "OS_AUTH_URL",
}


def check_variables(variables: KubesprayVariables) -> Iterator[Problem]:
    yield from variables.secrets(_CREDENTIALS)
    yield from _maps(variables)
    yield from _open_ipv6(variables)
    yield from _reserved_addresses(variables)
    yield from _ignored(variables)


def _maps(v: KubesprayVariables) -> Iterator[Problem]:
    for name in ("k8s_masters", "k8s_nodes"):
        if getattr(v, name) and (counts := v.counts(name)):
            cause = "the counts switch this map off, as they do in Kubespray"
            yield warning("ignored-map", (name,), cause, f"to use it, set {listed(counts)} to 0")
    for name, entry in v.k8s_nodes.items() if not v.counts("k8s_nodes") else ():
        path = ("k8s_nodes", name)
        if entry.server_group and entry.server_group not in v.additional_server_groups:
            cause = f"{quoted(entry.server_group)} is not in additional_server_groups"
            yield error(
                "unknown-server-group",
                (*path, "server_group"),
                cause,
                suggest(entry.server_group, v.additional_server_groups),
            )
        if entry.netplan_critical_dhcp_interface:
            yield warning(
                "no-effect",
                (*path, "netplan_critical_dhcp_interface"),
                "this does nothing here",
                "move it into `cloudinit`",
            )
        if entry.additional_server_groups:
            yield warning(
                "no-effect", (*path, "additional_server_groups"), "this does nothing", "use `server_group`"
            )
    for variable in ("k8s_masters", "k8s_nodes"):
        for name, node in getattr(v, variable).items():
            if node.reserved_floating_ip and not node.floating_ip:
                path = (variable, name)
                yield warning(
                    "no-effect",
                    (*path, "reserved_floating_ip"),
                    "this does nothing",
                    "set floating_ip to true",
                )


def _open_ipv6(v: KubesprayVariables) -> Iterator[Problem]:
    twins = {
        "master_allowed_remote_ips": "master_allowed_remote_ipv6_ips",
        "k8s_allowed_egress_ips": "k8s_allowed_egress_ipv6_ips",
        **({"bastion_allowed_remote_ips": "bastion_allowed_remote_ipv6_ips"} if v.number_of_bastions else {}),
    }
    narrowed = {
        name: twin
        for name, twin in twins.items()
        if "0.0.0.0/0" not in getattr(v, name) and "::/0" in getattr(v, twin)
    }
    node_ports_open = any(
        port.remote_ip_prefix in ("", "0.0.0.0/0") and port.port_range_min <= 30000 <= port.port_range_max
        for port in v.worker_allowed_ports
    )
    if not node_ports_open and not v.is_set("worker_allowed_ports_ipv6"):
        narrowed["worker_allowed_ports"] = "worker_allowed_ports_ipv6"
    for name, twin in narrowed.items():
        yield warning(
            "open-ipv6",
            (name,),
            "IPv4 is narrowed, but IPv6 stays open to ::/0",
            f"set {twin} too, to [] for none",
        )


def _reserved_addresses(v: KubesprayVariables) -> Iterator[Problem]:
    sharing = 0 if v.k8s_master_no_etcd_fips else v.number_of_k8s_masters_no_etcd
    takers = {
        "bastion_fips": v.number_of_bastions,
        "k8s_master_fips": v.number_of_k8s_masters + sharing,
        "k8s_master_no_etcd_fips": v.number_of_k8s_masters_no_etcd,
        "k8s_node_fips": v.number_of_k8s_nodes,
    }
    for name, servers in takers.items():
        if (addresses := len(getattr(v, name))) and addresses != servers:
            outcome = "the rest stay unused" if addresses > servers else "the rest get new ones"
            cause = f"{addresses} reserved for {counted(servers, 'counted server')}, so {outcome}"
            yield warning("reserved-addresses", (name,), cause, "list one for each")


def _ignored(v: KubesprayVariables) -> Iterator[Problem]:
    if v.use_existing_network and v.use_neutron:
        cause = "the network is used as it is: no second network, subnet or router is created"
        yield warning(
            "existing-network", ("use_existing_network",), cause, "set use_neutron = 0, which says the same"
        )
    if v.network_id:
        yield warning(
            "no-effect",
            ("network_id",),
            "this is not a root variable",
            "use network_name with use_neutron = 0",
        )
    if v.k8s_nodes_fips:
        yield warning(
            "no-effect",
            ("k8s_nodes_fips",),
            "this is not a root variable",
            "use reserved_floating_ip in k8s_nodes",
        )
    for name in ("image_master", "image_gfs"):
        used = name == "image_master" or v.number_of_gfs_nodes_no_floating_ip
        if used and v.image_uuid and getattr(v, name) and not getattr(v, f"{name}_uuid"):
            cause = "this beats image_uuid here, while Kubespray would ignore it"
            yield warning("image-precedence", (name,), cause, "remove it to use image_uuid")
