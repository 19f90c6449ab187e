"""The id of every check, with what it means. Users list ids under `accept`, so none is ever renamed."""

from collections.abc import Iterable, Iterator

from stacks.config.problems import Problem, nearest, quoted, warning

_LOOKED_UP = (
    "flavor", "image", "key-pair", "network", "provider", "router", "security-group", "subnet", "volume-type",
    "volume-zone", "zone",
)  # fmt: skip

CHECKS = {
    "Any file": {
        "bad-file-name": "The file's name cannot name a stack",
        "bad-label": "Kubernetes would refuse a label",
        "bad-name": "The cloud, DNS or Kubernetes would refuse a name",
        "bad-record": "The adoption record is damaged, or from a later release",
        "bad-taint": "A taint is not `key=value:Effect`",
        "bad-value": "A value is not one that the setting takes",
        "conflict": "Two settings contradict each other",
        "duplicate-name": "Two things would have one name",
        "empty": "The file holds no settings",
        "encoding": "The file is not text, or holds a control character",
        "limit": "The file, a count or a name is too large",
        "missing-key": "A required setting is absent",
        "no-effect": "A setting does nothing here",
        "no-extend-function": "A file under `extend` has no function of that name",
        "no-file": "The file, or one that it names, cannot be read",
        "no-gateway": "Nodes have no way out",
        "no-public-address": "A DNS name has nothing to point at",
        "not-a-cluster": "The file is an adoption record",
        "overlapping-ranges": "Two address ranges overlap",
        "proxied-depth": "A proxied name is too deep for Cloudflare's free certificate",
        "repeated-key": "A key is written twice",
        "reserved-text": "A value holds NUL or CDKTF's own marker",
        "secret": "The file holds a key or a credential",
        "secret-in-state": "The backend's settings hold a credential",
        "small-flavor": "A flavor is below what the distribution needs",
        "state-left-behind": "The cluster's state is under another stack's name",
        "state-not-migrated": "`state` changed, and the resources are still in the old place",
        "subnet-too-small": "A subnet has too few addresses",
        "syntax": "The file cannot be parsed",
        "unknown-check": "`accept` lists an id that is not on this page",
        "unknown-key": "There is no such setting",
        "unknown-kind": "The file's kind is unknown, or cannot be told",
        "wrong-type": "A value is of the wrong type",
    },
    "Servers on OpenStack": {
        "closed-api": "Nobody outside may reach the API",
        "duplicate-address": "One reserved floating IP is given twice",
        "even-etcd": "etcd has an even number of members",
        "no-control-plane": "There is no master",
        "no-egress": "Servers may connect to nothing",
        "no-external-network": "Floating IPs have no network to come from",
        "no-firewall": "Port security is off",
        "no-key": "Servers would have no SSH key",
        "no-ssh": "SSH cannot reach the nodes",
        "odd-user-data": "`cloud_init` looks like a file's name",
        "odd-zone": "A zone's name looks like a list",
        "open-api": "The API is open to the world",
        "open-ssh": "SSH is open to the world",
        "quorum-in-one-zone": "One zone's outage would stop etcd",
        "uneven-zones": "The members' names spread them unevenly",
        "unknown-member": "A setting names a member that the group lacks",
        "unknown-server-group": "A server group is neither a policy nor defined",
        "user-data-size": "User data is over Nova's limit",
    },
    "Kubespray": {
        "bad-group": "An inventory group has a name that Ansible refuses, or that gives a role",
        "existing-network": "In tfvars, an existing network is used as it is",
        "floating-etcd": "etcd's peers would use floating IPs that no rule admits",
        "ignored-map": "In tfvars, the counts switch a map of servers off",
        "image-precedence": "In tfvars, an image wins here that the module would ignore",
        "no-etcd": "No node runs etcd",
        "open-ipv6": "In tfvars, IPv4 is narrowed and IPv6 is not",
        "reserved-addresses": "In tfvars, reserved addresses and servers differ in number",
    },
    "RKE": {
        "legacy": "RKE1 is past its end of life",
        "no-way-in": "No edge or master has a public address",
        "reserved-label": "The kubelet would not start with a label",
        "rke2": "RKE1's tfvars give an RKE2 cluster",
    },
    "OpenShift": {
        "closed-cloud": "Equinix Metal has closed",
        "external-dns": "In tfvars, the DNS provider is not Cloudflare",
        "not-supported": "A setting cannot work with Ignition, or on this platform",
        "one-worker": "One worker cannot hold both routers",
        "open-machine-config": "A rule exposes the nodes' credentials",
        "plain-http": "The bootstrap's config would travel unencrypted",
        "router-address": "Nodes call the cluster from a router whose address no rule admits",
        "too-few-masters": "The install needs three masters",
    },
    "IBM Cloud": {
        "duplicate-zone": "A pool has two subnets in one zone",
        "existing-prefixes": "In tfvars, a rule misses an existing VPC's address prefixes",
        "existing-subnets": "In tfvars, existing subnets are found by name",
        "key-authorization": "No policy is made for an existing key",
        "missing-section": "The landing zone's file lacks a section",
        "no-acl": "A subnet gets the VPC's own ACL, which allows all",
        "no-cluster": "The file describes no cluster",
        "no-public-gateway": "OpenShift's public endpoint needs a gateway",
        "not-built": "Parts of the landing zone are left out",
        "old-version": "IBM's support for the version has ended",
        "outside-prefix": "A subnet is in none of its zone's address prefixes",
        "reserved-range": "IBM reserves the range",
        "standard-key": "A cluster needs a root key",
        "subnet-pattern": "In tfvars, a subnet's name works as a pattern in the landing zone",
        "too-few-workers": "The default pool is too small",
        "unknown-reference": "A name refers to nothing in the file",
        "unknown-system": "IBM is not known to offer the operating system",
    },
    "`kubestacks adopt`": {
        "disagrees": "The file and the old state differ",
        "tainted": "The old state has a tainted resource",
    },
    "`kubestacks preflight`": {
        "diskless-flavor": "A flavor without a disk needs a root volume",
        "floating-ip-in-use": "A reserved address is attached elsewhere",
        "key-file": "The public key's file is missing, or is a private key",
        "left-over": "The cloud has a thing of this name that the state lacks",
        "no-cinder": "The cloud has no volume service",
        "no-octavia": "The cloud has no load balancers",
        "not-external": "The network is not an external one",
        "quota": "The deploy needs more than a quota has free",
        "small-root-volume": "A root volume is below what the distribution needs",
        "unchecked": "The cloud would not say",
        "unknown-floating-ip": "The project has no such address",
        **{f"unknown-{thing}": "The cloud has none of this name or id" for thing in _LOOKED_UP},
        **{f"ambiguous-{thing}": "The cloud has several of this name" for thing in _LOOKED_UP},
    },
}
IDS = frozenset(id for section in CHECKS.values() for id in section)


def check_accepted(accepted: Iterable[str]) -> Iterator[Problem]:
    for index, id in enumerate(accepted):
        if id not in IDS:
            match = nearest(id, sorted(IDS))
            fix = f'did you mean "{match}"?' if match else "use the id in brackets at the end of a message"
            yield warning("unknown-check", ("accept", index), f"no check has the id {quoted(id)}", fix)
