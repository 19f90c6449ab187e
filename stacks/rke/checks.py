"""What an RKE cluster needs, beyond settings of the right type."""

from collections.abc import Iterator
from dataclasses import replace

from constructs_lib.cloud_provider import CloudAccess
from constructs_lib.rke.docker import docker_user_data
from constructs_lib.traffic import Port
from stacks.base.kubernetes_checks import check_ipv6_ranges, check_pod_range, check_ranges
from stacks.config.pem import may_hold_private_key
from stacks.config.problems import Problem, Severity, error, judgement, quoted, warning
from stacks.openstack.checks.address_pairs import check_address_pairs
from stacks.openstack.checks.first_boot import LONGEST_IPV4, check_user_data, longest_host, user_data_path
from stacks.openstack.checks.fronts import CLOSED_API, check_names
from stacks.openstack.checks.machines import check_etcd, check_machines, check_size
from stacks.openstack.checks.network import check_exposure, check_site
from stacks.openstack.cloud_provider import PlannedCloudProvider
from stacks.openstack.planned import PlannedServer, nodes_of
from stacks.rke.rke2_checks import check_rke2
from stacks.rke.rke2_settings import Rke2Settings
from stacks.rke.settings import RkeSettings
from stacks.rke.topology import EDGE_LABEL, RkeTopology

_KUBELET_MAY_SET = {
    "kubernetes.io/hostname", "kubernetes.io/arch", "kubernetes.io/os", "topology.kubernetes.io/zone",
    "topology.kubernetes.io/region", "beta.kubernetes.io/arch", "beta.kubernetes.io/os",
    "beta.kubernetes.io/instance-type", "failure-domain.beta.kubernetes.io/zone",
    "failure-domain.beta.kubernetes.io/region",
}  # fmt: skip
# The first patch release with `ingress-controller`, by minor release. Later minors have always had it.
_INGRESS_CHOICE_SINCE = {27: 16, 28: 12, 29: 7, 30: 3}
_UNKNOWN = "x" * 100


def check(settings: RkeSettings) -> Iterator[Problem]:
    topology = RkeTopology(settings)
    if too_large := list(check_size(topology.groups)):
        yield from too_large
        return
    yield from check_machines(topology.groups)
    yield from check_site(topology)
    yield from check_ranges(
        [
            ("node", settings.network.created_cidr, ("network", "cidr")),
            ("pod", settings.rke2.pod_cidr, ("rke2", "pod_cidr")),
            ("service", settings.rke2.service_cidr, ("rke2", "service_cidr")),
        ]
    )
    yield from _check_pod_range(topology)
    yield from _check_dual_stack(topology)
    rke2 = settings.rke2
    yield from check_address_pairs(
        topology, [rke2.pod_cidr, rke2.service_cidr], [rke2.pod_cidr_ipv6, rke2.service_cidr_ipv6]
    )
    yield from check_etcd(topology.masters.nodes)
    yield from check_exposure(topology, settings.api)
    yield from _check_way_in(topology)
    yield from _check_pool_named_edges(topology)
    yield from _check_distribution(settings)
    yield from () if settings.rke1 else check_rke2(topology)
    for node in topology.nodes:
        yield from _check_labels(topology, node)
    if topology.masters.nodes:
        yield from _check_user_data(topology)
    else:
        yield error(
            "no-control-plane", topology.masters.size_path, "the cluster has no master", "add at least one"
        )


def _check_pool_named_edges(topology: RkeTopology) -> Iterator[Problem]:
    settings = topology.settings
    naming = {
        ("ingress", "pools"): settings.ingress.pools,
        ("rke2", "config", "pools"): settings.rke2.config.pools,
    }
    for path, pools in naming.items():
        if topology.edges and "edges" in settings.pools and "edges" in pools:
            cause = "`edges` is the name of a pool too"
            yield error("conflict", path, cause, "rename the pool, and keep its `prefix`")


def _check_pod_range(topology: RkeTopology) -> Iterator[Problem]:
    settings = topology.settings
    # Calico hands out blocks of its own, and a master's user data may set another share.
    may_differ = settings.rke2.cni in ("calico", "none") or any(
        node.machine.user_data for node in topology.masters.nodes
    )
    for problem in check_pod_range(
        settings.rke2.pod_cidr,
        ("rke2", "pod_cidr"),
        nodes=len(nodes_of([topology.masters, *topology.workers])),
        severity=Severity.WARNING if may_differ else Severity.JUDGEMENT,
    ):
        fixed_range = replace(problem, path=("rke1",), fix="use fewer nodes, or RKE2 with a larger range")
        yield fixed_range if settings.rke1 else problem


def _check_way_in(topology: RkeTopology) -> Iterator[Problem]:
    settings, ssh_entry, api_entry = topology.settings, topology.ssh_entry, topology.api_entry
    if not ssh_entry:
        path = ("edges", "floating_ip" if topology.edges and topology.edges.nodes else "count")
        fix = "add a bastion, or an edge with a floating IP"
        yield error("no-way-in", path, "no edge or master has a public address", fix)
        return
    if ssh_entry not in topology.open_to_ssh:
        cause = "no rule lets SSH in, which fetching the kubeconfig needs"
        yield judgement("no-ssh", ("ssh", "allow_from"), cause, "list your address range here")
    if api_entry and not (
        topology.vip or settings.network.is_existing or topology.reachable(api_entry.nodes)
    ):
        cause = "the API has no public address, so `kubectl` needs a tunnel through the bastion"
        yield warning("closed-api", ("api",), cause, "add `load_balancer: true` or `vip: true`")
    elif not (settings.api.allow_from or settings.api.balancer_sources):
        yield CLOSED_API
    if (balancer := settings.api.load_balancer) and balancer.member_port != Port.KUBE_API.first:
        yield error(
            "conflict", ("api", "load_balancer", "member_port"), "RKE's API is on 6443", "remove this"
        )
    yield from check_names(topology, settings.dns, has_api=True)


def _check_dual_stack(topology: RkeTopology) -> Iterator[Problem]:
    settings, rke2 = topology.settings, topology.settings.rke2
    nodes = nodes_of([topology.masters, *topology.workers])
    if not settings.network.ipv6_cidr or settings.rke1:
        return
    yield from check_ipv6_ranges(
        settings.network.ipv6_cidr, "rke2", rke2.pod_cidr_ipv6, rke2.service_cidr_ipv6, len(nodes)
    )
    needed = {rke2.pod_cidr, rke2.pod_cidr_ipv6}
    if rke2.cni == "calico" and not all(needed <= set(node.machine.allowed_address_pairs) for node in nodes):
        cause = "on two stacks Calico sends from the pods' own addresses, which port security drops"
        fix = f"give every node `allowed_address_pairs: [{rke2.pod_cidr}, {rke2.pod_cidr_ipv6}]`"
        yield warning("no-address-pairs", ("rke2", "cni"), cause, fix)


def _check_distribution(settings: RkeSettings) -> Iterator[Problem]:
    if settings.rke1:
        yield warning(
            "legacy", ("rke1",), "RKE1 reached its end of life in July 2025", "use RKE2 for a new cluster"
        )
        if "rke2" in settings.model_fields_set:
            yield error("conflict", ("rke2",), "`rke1` is set as well", "keep one of the two")
        for path, is_set in (
            (("api", "vip"), settings.api.vip),
            (("cloud_provider",), settings.cloud_provider),
            (("ingress", "proxy_protocol"), settings.ingress.proxy_protocol),
        ):
            if is_set:
                yield error("not-supported", path, "this is set up for RKE2 alone", "remove it, or `rke1`")
        if may_hold_private_key(settings.rke1.private_key or ""):
            yield error("secret", ("rke1", "private_key"), "this is the key itself", "give its file")
    else:
        yield from _check_release(settings.rke2)


def _check_release(rke2: Rke2Settings) -> Iterator[Problem]:
    """An older release skips the option and installs ingress-nginx, so the cluster still comes up."""
    minor, patch = map(int, rke2.version.partition("+")[0].split(".")[1:])
    line = max(minor, min(_INGRESS_CHOICE_SINCE))
    first = (line, _INGRESS_CHOICE_SINCE.get(line, 0))
    is_disabled = rke2.ingress_controller == "none" and "rke2-ingress-nginx" in rke2.disable
    if (minor, patch) < first and rke2.ingress_controller != "ingress-nginx" and not is_disabled:
        cause = "this release lacks the option `ingress-controller`, so it installs ingress-nginx"
        otherwise = (
            "add rke2-ingress-nginx to `disable`"
            if rke2.ingress_controller == "none"
            else "set `ingress_controller: ingress-nginx`"
        )
        fix = f"{otherwise}, or for a new cluster use v1.{first[0]}.{first[1]}+rke2r1 or later"
        yield warning("old-rke2", ("rke2", "version"), cause, fix)


def _check_labels(topology: RkeTopology, node: PlannedServer) -> Iterator[Problem]:
    labels = node.machine.labels
    if node.group is topology.edges and not EDGE_LABEL.items() <= labels.items():
        yield error(
            "conflict", node.path("labels"), "ingress finds the edges by `node_type=edge`", "use another key"
        )
    for key in labels if not topology.settings.rke1 else ():
        domain = "." + key.rpartition("/")[0]
        allowed = key in _KUBELET_MAY_SET or domain.endswith(
            (".node.kubernetes.io", ".kubelet.kubernetes.io")
        )
        if domain.endswith((".kubernetes.io", ".k8s.io")) and not allowed:
            cause = f"the kubelet will not start with the label {quoted(key)}"
            yield error(
                "reserved-label",
                (*node.path("labels"), key),
                cause,
                "set it with kubectl, or use a prefix of your own",
            )


def _check_user_data(topology: RkeTopology) -> Iterator[Problem]:
    """With the longest values that Terraform may fill in, and secrets of a usual length."""
    settings, api_entry, subnet = topology.settings, topology.api_entry, f"{LONGEST_IPV4}/32"
    rke2 = topology.rke2(
        [longest_host(node) for node in topology.masters.nodes],
        ["x" * 253, *[LONGEST_IPV4] * (2 + len(api_entry.nodes if api_entry else ()))],
        ["x" * 48] * 2,
        vip=LONGEST_IPV4 if topology.vip else None,
        subnet=lambda: subnet,
        if_dual_stack=lambda text: text if settings.network.ipv6_cidr else "",
        cloud=_longest_access(topology.cloud_provider) if topology.cloud_provider else None,
    )
    for group in (topology.masters, *topology.workers):
        files = list(topology.files_of(group).files(lambda _: _UNKNOWN, lambda: subnet))
        size = sum(len(file["content"]) for file in files)
        has_manifests = group is topology.masters and settings.rke2.manifests
        largest = ("rke2", "manifests") if has_manifests else ("rke2",)
        for node in group.samples:
            host = longest_host(node)
            if settings.rke1:
                user_data = docker_user_data(host, settings.rke1.docker_version)
            else:
                user_data = rke2.user_data(host, proxies_api=topology.proxies_api(group), files=files)
            is_ours = size > len(node.machine.user_data or "") + 1000
            yield from check_user_data(user_data, largest if is_ours else user_data_path(node))


def _longest_access(planned: PlannedCloudProvider) -> CloudAccess:
    return planned.access(
        auth_url=_UNKNOWN,
        region=_UNKNOWN,
        credential=(_UNKNOWN, _UNKNOWN),
        has_octavia="false",
        subnet_id=lambda: _UNKNOWN,
        external_id=lambda: _UNKNOWN,
    )
