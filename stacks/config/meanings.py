"""The words that decide what a name means, so that advice never swaps one for another unsaid."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

NEGATION = "no"
_NEGATIONS = "no not non un anti disable disabled skip ignore without exclude deny denied blocked disallowed"
OPPOSITE = "means the opposite"
FILLERS = frozenset(("enable", "enabled", "use", "is", "of", "in", "the"))
"""A name means the same without them."""

_VALUES = {
    "a name": "name",
    "an id": "id uuid",
    "a CRN": "crn",
    "an address": "ip address addr",
    "a range": "cidr",
    "a URL": "url",
    "a path": "path file",
    "a count": "count number num",
    "GB": "gb gib",
    "MB": "mb mib",
    "TB": "tb tib",
    "seconds": "second",
    "minutes": "minute",
    "days": "day",
    "months": "month",
}
# Each table holds alternatives to one another, with the words that say them.
_SUBJECTS = (
    {"inbound traffic": "ingress inbound incoming", "outbound traffic": "egress outbound outgoing"},
    {"the source": "from source src", "the destination": "to destination dest dst"},
    {"the public one": "public pub", "the private one": "private priv"},
    {"the external one": "external", "the internal one": "internal"},
    {"the lower end": "min minimum start", "the upper end": "max maximum end"},
    {"IPv4": "ipv4 v4", "IPv6": "ipv6 v6"},
    {"TCP": "tcp", "UDP": "udp", "ICMP": "icmp"},
    {
        "masters": "master controlplane",
        "workers": "worker node compute",
        "etcd": "etcd",
        "the bastion": "bastion",
        "GlusterFS": "gfs",
        "edges": "edge",
        "the bootstrap": "bootstrap",
    },
)
_MEANINGS = dict.fromkeys(_NEGATIONS.split(), NEGATION) | {
    form: meaning
    for table in (_VALUES, *_SUBJECTS)
    for meaning, words in table.items()
    for word in words.split()
    for form in (word, f"{word}es" if word.endswith("s") else f"{word}s")
}
DECISIVE = tuple(_MEANINGS)


def meaning_of(word: str) -> str | None:
    """Synonyms share one."""
    return _MEANINGS.get(word)


def negates_other_words(one: Sequence[str], other: Sequence[str]) -> bool:
    """As "no_etcd_floating_ip" and "etcd_no_floating_ip" do. A last "disabled" negates no single word."""
    if any(meaning_of(word) == NEGATION for word in (*one[-1:], *other[-1:])):
        return False
    first, second = (
        {word for before, word in pairwise(words) if meaning_of(before) == NEGATION} for words in (one, other)
    )
    return any(word in one and word in other for word in first ^ second)


def contrasts(written: Sequence[str], offered: Sequence[str]) -> Iterator[str]:
    """How an offered name's meaning departs from a written one's, given the words that they don't share."""
    asked, given = ([meaning_of(word) for word in words] for words in (written, offered))
    if (asked + given).count(NEGATION) % 2:
        yield OPPOSITE
    for table in (*_SUBJECTS, _VALUES):
        verb = "takes" if table is _VALUES else "is for"
        old, new = (next((one for one in meanings if one in table), None) for meanings in (asked, given))
        if old and new and old != new:
            yield f"{verb} {new}, not {old}"
