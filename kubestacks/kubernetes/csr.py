"""Which certificate signing requests are those of this cluster's nodes."""

import base64
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.x509.oid import NameOID

from kubestacks.kubernetes.nodes import NodeStatus
from stacks.config.problems import quoted

CLIENT_SIGNER = "kubernetes.io/kube-apiserver-client-kubelet"
SERVING_SIGNER = "kubernetes.io/kubelet-serving"
BOOTSTRAPPER = "system:serviceaccount:openshift-machine-config-operator:node-bootstrapper"
NODE_PREFIX = "system:node:"
_NODES = "system:nodes"
_PURPOSES = {CLIENT_SIGNER: "client", SERVING_SIGNER: "server"}
_UNREADABLE = (
    ValueError,
    UnsupportedAlgorithm,
    x509.DuplicateExtension,
    x509.InvalidVersion,
    x509.UnsupportedGeneralNameType,
)


@dataclass(frozen=True, kw_only=True)
class Request:
    name: str
    created: str
    signer: str
    requester: str
    groups: frozenset[str]
    usages: frozenset[str]
    encoded: str
    conditions: frozenset[str]

    @property
    def pending(self) -> bool:
        return not self.conditions & {"Approved", "Denied", "Failed"}

    def is_from(self, node: str) -> bool:
        return self.requester == NODE_PREFIX + node and _NODES in self.groups


class RefusedError(Exception):
    """Says why a request is left pending."""


def request_of(item: dict[str, Any]) -> Request:
    spec = item["spec"]
    return Request(
        name=item["metadata"]["name"],
        created=item["metadata"]["creationTimestamp"],
        signer=spec["signerName"],
        requester=spec.get("username", ""),
        groups=frozenset(spec.get("groups", [])),
        usages=frozenset(spec.get("usages", [])),
        encoded=spec["request"],
        conditions=frozenset(entry["type"] for entry in item.get("status", {}).get("conditions", [])),
    )


def rightful_node(request: Request, expected: Collection[str], nodes: Mapping[str, NodeStatus]) -> str:
    """The expected node that may have this certificate. Raises RefusedError if there is none."""
    if request.signer not in _PURPOSES:
        raise RefusedError(f"its signer {quoted(request.signer)} is not for nodes")
    subject, alternatives = _parsed(request.encoded)
    name = _node_named_by(subject)
    if name not in expected:
        raise RefusedError(f"{quoted(name)} is not a node of this cluster")
    # Only RSA keys ask for key encipherment.
    if request.usages - {"key encipherment"} != {"digital signature", f"{_PURPOSES[request.signer]} auth"}:
        raise RefusedError("its usages are not a kubelet's")
    check = _check_client if request.signer == CLIENT_SIGNER else _check_serving
    check(request, name, alternatives, nodes.get(name))
    return name


def _parsed(encoded: str) -> tuple[x509.Name, list[x509.GeneralName]]:
    try:
        pem = base64.b64decode(encoded)
        # With several blocks, the signer might read another one than was checked here.
        if pem.count(b"-----BEGIN") != 1:
            raise RefusedError("it is not one PEM block")
        csr = x509.load_pem_x509_csr(pem)
        if not csr.is_signature_valid:
            raise RefusedError("its signature is not valid")
        lists = [e.value for e in csr.extensions if isinstance(e.value, x509.SubjectAlternativeName)]
        return csr.subject, [name for names in lists for name in names]
    except _UNREADABLE:
        raise RefusedError("it cannot be parsed") from None


def _node_named_by(subject: x509.Name) -> str:
    parts = {part.oid: str(part.value) for part in subject}
    common_name = parts.get(NameOID.COMMON_NAME, "")
    is_node = parts.get(NameOID.ORGANIZATION_NAME) == _NODES and common_name.startswith(NODE_PREFIX)
    if len(subject) != 2 or not is_node:
        raise RefusedError(f"its subject {quoted(subject.rfc4514_string())} is not a node's")
    return common_name.removeprefix(NODE_PREFIX)


def _check_client(
    request: Request, name: str, alternatives: list[x509.GeneralName], node: NodeStatus | None
) -> None:
    if alternatives:
        raise RefusedError("a client certificate has no alternative names")
    if request.is_from(name):
        return
    if request.requester != BOOTSTRAPPER:
        raise RefusedError(f"it comes from {quoted(request.requester)}, not from {name} or the bootstrapper")
    if node and node.ready:
        raise RefusedError(f"{name} is Ready already, and did not ask for it")


def _check_serving(
    request: Request, name: str, alternatives: list[x509.GeneralName], node: NodeStatus | None
) -> None:
    if not request.is_from(name):
        raise RefusedError(f"it comes from {quoted(request.requester)}, not from {name}")
    if node is None:
        raise RefusedError(f"{name} has not registered yet")
    if not alternatives:
        raise RefusedError("it names no host or address")
    for other in alternatives:
        is_own_name = isinstance(other, x509.DNSName) and other.value == name
        is_own_address = isinstance(other, x509.IPAddress) and str(other.value) in node.addresses
        if not (is_own_name or is_own_address):
            raise RefusedError(f"{quoted(other.value)} is not a name or address of {name}")
