"""What Kubernetes asks of names, labels, taints and address ranges."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from constructs_lib.machine import split_taint
from constructs_lib.traffic import Cidr
from stacks.config.problems import KeyPath, Problem, Severity, counted, error, judgement, quoted

_DNS_NAME = re.compile(r"[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*")
_WORD = re.compile(r"[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?")
_WORD_RULE = "use up to 63 letters, digits, `-`, `_` and `.`, with a letter or digit at both ends"
TAINT_EFFECTS = ("NoSchedule", "PreferNoSchedule", "NoExecute")


def is_dns_name(name: str) -> bool:
    return bool(_DNS_NAME.fullmatch(name))


def _is_label_key(key: str) -> bool:
    prefix, slash, name = key.rpartition("/")
    return bool(_WORD.fullmatch(name)) and (not slash or (len(prefix) <= 253 and is_dns_name(prefix)))


def check_labels(labels: Mapping[str, str], path: KeyPath) -> Iterator[Problem]:
    for key, value in labels.items():
        if not _is_label_key(key):
            yield judgement(
                "bad-label", (*path, key), f"Kubernetes refuses the label {quoted(key)}", _WORD_RULE
            )
        elif value and not _WORD.fullmatch(value):
            yield judgement(
                "bad-label", (*path, key), f"Kubernetes refuses the value {quoted(value)}", _WORD_RULE
            )


def check_taints(taints: Sequence[str], path: KeyPath) -> Iterator[Problem]:
    for index, taint in enumerate(taints):
        key, value, effect = split_taint(taint)
        if effect not in TAINT_EFFECTS or not _is_label_key(key) or (value and not _WORD.fullmatch(value)):
            fix = (
                f"write key=value:Effect or key:Effect, where the effect is one of {', '.join(TAINT_EFFECTS)}"
            )
            yield error("bad-taint", (*path, index), f"{quoted(taint)} is not a taint", fix)


def check_ranges(ranges: Sequence[tuple[str, str | None, KeyPath]]) -> Iterator[Problem]:
    """Each range is given as what it is for, its CIDR if any, and its setting. The earlier one is blamed."""
    given = [(purpose, Cidr(cidr), path) for purpose, cidr, path in ranges if cidr]
    for (purpose, cidr, path), (other_purpose, other, _) in combinations(given, 2):
        if cidr.overlaps(other):
            cause = f"the {purpose} range {cidr} overlaps the {other_purpose} range {other}"
            yield judgement("overlapping-ranges", path, cause, "move one of the two")


def check_pod_range(
    pod_cidr: str,
    path: KeyPath,
    *,
    nodes: int,
    node_prefix: int = 24,
    severity: Severity = Severity.JUDGEMENT,
    otherwise: str = "",
) -> Iterator[Problem]:
    """Each node takes a share of the range. `otherwise` is a second way out."""
    spare_bits = node_prefix - Cidr(pod_cidr).prefix_length
    if nodes > (shares := 2**spare_bits if spare_bits >= 0 else 0):
        cause = f"{pod_cidr} has a /{node_prefix} for {shares:,} of {counted(nodes, 'node')}"
        needed = node_prefix - (nodes - 1).bit_length()
        fix = f"use a /{needed} or larger" if needed > 0 else "give each node a smaller share"
        yield Problem(
            severity, "pod-range-too-small", path, cause, ", or ".join(filter(None, (fix, otherwise)))
        )


def check_ipv6_ranges(
    node_cidr: str | None, section: str, pod_cidr: str, service_cidr: str, nodes: int
) -> Iterator[Problem]:
    """`section` holds the settings of the other two."""
    if not node_cidr:
        return
    pods, services = (section, "pod_cidr_ipv6"), (section, "service_cidr_ipv6")
    yield from check_ranges(
        [
            ("node", node_cidr, ("network", "ipv6_cidr")),
            ("pod", pod_cidr, pods),
            ("service", service_cidr, services),
        ]
    )
    yield from check_pod_range(pod_cidr, pods, nodes=nodes, node_prefix=64)
    if Cidr(pod_cidr).prefix_length < 48:
        yield error(
            "bad-value", pods, "Kubernetes divides no more than a /48 among nodes", "use a /48 or smaller"
        )
    if Cidr(service_cidr).prefix_length < 108:
        yield error("bad-value", services, "Kubernetes takes no more than a /108 for services", "use a /112")
