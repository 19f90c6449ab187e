"""What an OpenShift cluster needs, beyond settings of the right type."""

import ipaddress
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import urlsplit

from constructs_lib.machine import is_plain_name
from constructs_lib.traffic import Port
from stacks.base.kubernetes_checks import check_ipv6_ranges, check_pod_range, check_ranges, is_dns_name
from stacks.base.settings import check_name_or_id
from stacks.config.problems import KeyPath, Problem, Severity, error, judgement, quoted, warning
from stacks.openshift.install_checks import check_install_config
from stacks.openshift.settings import OpenShiftSettings
from stacks.openshift.topology import MACHINE_CONFIG_PORT, OpenShiftTopology
from stacks.openstack.checks.address_pairs import check_address_pairs
from stacks.openstack.checks.first_boot import user_data_path
from stacks.openstack.checks.machines import check_etcd, check_machines, check_size
from stacks.openstack.checks.network import check_exposure, check_site
from stacks.openstack.planned import nodes_of
from stacks.openstack.settings.access import ApiSettings
from stacks.openstack.settings.machines import MachineSettings

_NOT_WITH_IGNITION = {
    "floating_ip": "only balancers, bastions and the bootstrap have a public address",
    "cloud_init": "these machines boot with Ignition",
    "cloud_init_file": "these machines boot with Ignition",
    "labels": "set labels with `oc`",
    "taints": "set taints with `oc`",
    "ssh_user": "the login is `core`",
}
_ON_EQUINIX = {"flavor", "count", "members", "prefix", "without"}
_ON_OPENSTACK = (
    "cloud", "region", "image", "image_id", "zones", "volume_zone", "network", "firewall", "api", "ingress",
    "bastion", "config_drive", "tags", "metadata",
)  # fmt: skip
_OVN_RANGES = ("100.64.0.0/16", "100.88.0.0/16", "169.254.0.0/17")


def check(settings: OpenShiftSettings) -> Iterator[Problem]:
    topology = OpenShiftTopology(settings)
    if too_large := list(check_size(topology.groups)):
        yield from too_large
        return
    # The bootstrap would repeat the faults of the masters' settings, which it shares.
    groups = [group for group in topology.groups if group not in topology.bootstrap]
    for problem in check_machines(groups):
        if not (settings.equinix and problem.path == ("image",)):
            yield problem
    yield from _check_names(topology)
    yield from _check_roles(topology)
    yield from _check_install(topology)
    yield from check_install_config(settings)
    yield from _check_equinix(topology) if settings.equinix else _check_openstack(topology)


def _written(topology: OpenShiftTopology) -> Iterator[tuple[KeyPath, MachineSettings]]:
    if topology.settings.bootstrap:
        yield ("bootstrap",), topology.settings.bootstrap
    for group in topology.groups[len(topology.bootstrap) :]:
        yield from group.written


def _check_names(topology: OpenShiftTopology) -> Iterator[Problem]:
    settings = topology.settings
    if not is_dns_name(settings.domain) or "." not in settings.base_domain:
        path = ("base_domain",) if is_dns_name(settings.name) else ("name",)
        yield error(
            "bad-name",
            path,
            f"{quoted(settings.domain)} is not a domain",
            "use lower-case letters, digits and `-`",
        )
        return
    if len(longest := max(map(topology.host_name, topology.members), key=len, default="")) > 63:
        yield error(
            "bad-name",
            ("base_domain",),
            f"the host name {quoted(longest)} is over 63 characters",
            "shorten a part of it",
        )
    for group in topology.groups[len(topology.bootstrap) :]:
        if group.prefix in ("bootstrap", "lb", "etcd"):
            yield error(
                "duplicate-name",
                group.path,
                f"{quoted(group.prefix)} starts the names of other records",
                "rename it",
            )
    if (zone := settings.dns.zone) and not f".{settings.domain}".endswith(f".{zone}"):
        yield error(
            "conflict",
            ("dns", "zone"),
            f"{settings.domain} is not in this zone",
            "correct it or `base_domain`",
        )
    if settings.dns.provider == "external" and (zone or settings.dns.zone_id):
        yield warning(
            "no-effect", ("dns",), "no record is created at Cloudflare", "add `provider: cloudflare`"
        )


def _check_roles(topology: OpenShiftTopology) -> Iterator[Problem]:
    masters, workers = topology.masters, nodes_of(topology.workers)
    yield from (
        problem
        for problem in check_etcd(masters.nodes)
        if not topology.settings.equinix or problem.check == "even-etcd"
    )
    if len(masters.nodes) < 2:
        report = judgement if masters.nodes else error
        yield report(
            "too-few-masters", masters.size_path, "this way of installing needs three masters", "use 3"
        )
    if len(workers) == 1:
        yield warning(
            "one-worker",
            workers[0].group.size_path,
            "one worker cannot hold both routers",
            "use two, or none",
        )


def _check_install(topology: OpenShiftTopology) -> Iterator[Problem]:
    settings, install = topology.settings, topology.settings.install
    yield from check_ranges(
        [
            ("node", settings.machine_cidr, ("network", "cidr")),
            ("pod", install.pod_cidr, ("install", "pod_cidr")),
            ("service", install.service_cidr, ("install", "service_cidr")),
            *(("OVN", cidr, ()) for cidr in _OVN_RANGES),
        ]
    )
    if install.host_prefix < ipaddress.ip_network(install.pod_cidr).prefixlen:
        yield error(
            "conflict", ("install", "host_prefix"), "a node's share is larger than `pod_cidr`", "raise it"
        )
    else:
        yield from check_pod_range(
            install.pod_cidr,
            ("install", "pod_cidr"),
            nodes=len(topology.kubernetes_nodes),
            node_prefix=install.host_prefix,
            otherwise="raise `host_prefix`",
        )
    if "auths" in (install.pull_secret or "") and "{" in (install.pull_secret or ""):
        yield error("secret", ("install", "pull_secret"), "this is the secret itself", "give its file")


def _check_mounts(topology: OpenShiftTopology) -> Iterator[Problem]:
    """CoreOS's root is read-only, and its /srv, /opt, /home and /mnt are links."""
    for group in topology.groups[len(topology.bootstrap) :]:
        for path, own in group.written if any(map(topology.boots_with_ignition, group.samples)) else ():
            for name, volume in own.volumes.items():
                if volume.mount and not volume.mount.startswith("/var/"):
                    cause, fix = "CoreOS takes mounts below /var alone", f"write /var{volume.mount}"
                    yield error("not-supported", (*path, "volumes", name, "mount"), cause, fix)


def _check_openstack(topology: OpenShiftTopology) -> Iterator[Problem]:
    settings = topology.settings
    yield from check_site(topology)
    install = settings.install
    ipv6 = (install.pod_cidr_ipv6, install.service_cidr_ipv6)
    yield from check_ipv6_ranges(settings.network.ipv6_cidr, "install", *ipv6, len(topology.kubernetes_nodes))
    yield from check_address_pairs(topology, [install.pod_cidr, install.service_cidr], ipv6)
    yield from check_exposure(topology, ApiSettings(allow_from=settings.api.allow_from))
    for path, own in _written(topology):
        for key, reason in _NOT_WITH_IGNITION.items() if path[0] != "bastion" else ():
            if getattr(own, key) and (*path, key) != ("bootstrap", "floating_ip"):
                yield error("not-supported", (*path, key), reason, "remove this")
    for node in filter(topology.boots_with_ignition, topology.bastion.samples if topology.bastion else ()):
        if node.machine.user_data:
            cause = "on the cluster's image a bastion boots with Ignition"
            yield error(
                "not-supported", user_data_path(node), cause, "give it an `image` that has cloud-init"
            )
    yield from _check_mounts(topology)
    yield from _check_bootstrap(topology)
    if settings.ssh.key_pair:
        yield error(
            "not-supported", ("ssh", "key_pair"), "the installer needs the key itself", "use `public_key`"
        )
    yield from _check_machine_config_port(settings)
    yield from _check_ssh(topology)
    if not settings.api.allow_from:
        yield warning(
            "closed-api",
            ("api", "allow_from"),
            "the installer could not reach the API from outside",
            "list your range",
        )
    network = settings.network
    is_public = any(balancer.settings.floating_ip for balancer in topology.balancers)
    if is_public and (not network.created_cidr or network.router or network.router_id):
        cause = "nodes reach `api` and `*.apps` from the router's public address, which is not known here"
        yield warning("router-address", ("network",), cause, "see that both `allow_from` lists hold it")
    if settings.bootstrap and settings.bootstrap.url not in (None, "env"):
        yield from _check_url(settings.bootstrap.url or "")


def _check_bootstrap(topology: OpenShiftTopology) -> Iterator[Problem]:
    if not (own := topology.settings.bootstrap):
        return
    for key in ("volumes", "server_group", "allowed_address_pairs", "groups", "networks"):
        if key in own.model_fields_set:
            yield error("not-supported", ("bootstrap", key), "the bootstrap has no use for this", "remove it")
    for problem in check_name_or_id(own, ("bootstrap",), "flavor", "image"):
        yield replace(problem, severity=Severity.WARNING)  # Files of version 1 may have both. The id wins.
    bastions = topology.bastion.nodes if topology.bastion else ()
    if isinstance(own.floating_ip, str) and any(
        node.machine.floating_ip == own.floating_ip for node in bastions
    ):
        cause = f"{own.floating_ip} is a bastion's address already"
        yield error("duplicate-address", ("bootstrap", "floating_ip"), cause, "reserve another")


def _check_ssh(topology: OpenShiftTopology) -> Iterator[Problem]:
    path = ("ssh", "allow_from")
    for group in topology.ways_in:
        if group not in topology.open_to_ssh:
            cause = f"no rule lets SSH in to the {group.path[0]}"
            yield judgement("no-ssh", path, cause, "list your address range here")
    if topology.settings.ssh.allow_from and not (topology.ways_in or topology.is_routed):
        fix = "add a `bastion`, or for the install `bootstrap: {floating_ip: true}`"
        yield warning("no-ssh", path, "no server has a public address for SSH to reach", fix)


def _check_machine_config_port(settings: OpenShiftSettings) -> Iterator[Problem]:
    cause = f"this opens port {MACHINE_CONFIG_PORT}, which hands a node's credentials to anyone"
    if settings.network.port_security is False:
        yield error("open-machine-config", ("network", "port_security"), cause, "leave port security on")
    for key in ("all", "masters"):
        for index, entry in enumerate(getattr(settings.firewall, key)):
            if any(rule.admits(Port.tcp(MACHINE_CONFIG_PORT)) for rule in entry.rules()):
                yield error("open-machine-config", ("firewall", key, index), cause, "narrow the ports")


def _check_url(text: str) -> Iterator[Problem]:
    path = ("bootstrap", "url")
    try:
        url = urlsplit(text)
    except ValueError:
        url = urlsplit("")
    if url.query or url.username:
        yield error(
            "secret", path, "a signed URL is a secret", "write `env` here, and export TF_VAR_bootstrap_url"
        )
    elif url.scheme not in ("http", "https") or not url.netloc:
        yield error("bad-value", path, "this is not a URL", "write one that starts with https://")
    elif url.scheme == "http":
        yield judgement("plain-http", path, "the cluster's keys would travel unencrypted", "use https")


def _check_equinix(topology: OpenShiftTopology) -> Iterator[Problem]:
    settings = topology.settings
    yield warning(
        "closed-cloud",
        ("equinix",),
        "Equinix Metal closed on 2026-06-30, so this cannot be deployed",
        "use OpenStack",
    )
    unused: list[KeyPath] = [(key,) for key in _ON_OPENSTACK if key in settings.model_fields_set]
    unused += [
        (*path, key) for path, own in _written(topology) for key in sorted(own.model_fields_set - _ON_EQUINIX)
    ]
    for node in nodes_of([topology.masters, *topology.workers]):
        if not is_plain_name(name := f"{node.group.prefix}-{node.member}"):
            cause = f"the bastion finds devices by name, and {quoted(name)} is no host name"
            yield error("bad-name", node.group.path, cause, "use lower-case letters, digits and `-`")
            break
    for path in unused:
        yield error("not-supported", path, "this is for OpenStack", "remove it, or `equinix`")
