"""What a diagram shows, whatever the cloud, and how it is kept small."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from stacks.config.problems import counted

ANYONE = "anyone"
_MOST_BOXES = 6
_MOST_FRAMES = 12
_MOST_LISTED = 6


@dataclass(frozen=True, kw_only=True)
class Machines:
    """One machine, or several that have no names of their own."""

    name: str
    flavor: str
    zone: str | None
    count: int = 1
    public: bool = False
    networks: Sequence[str] = ()
    """Further ones."""


@dataclass(frozen=True)
class Box:
    lines: Sequence[str]
    zone: str | None = None


@dataclass(frozen=True, eq=False)
class Front:
    """A balancer or an endpoint."""

    lines: Sequence[str]


@dataclass(frozen=True, eq=False)
class Frame:
    """A role or a pool."""

    title: str
    machines: Sequence[Machines]

    @property
    def is_public(self) -> bool:
        return any(machine.public for machine in self.machines)

    @property
    def boxes(self) -> list[Box]:
        if len(self.machines) > _MOST_BOXES:
            return [self._summary()]
        return [
            Box(
                [
                    m.name,
                    m.flavor,
                    *filter(None, [m.zone, "public IP" if m.public else None]),
                    *_further([m]),
                ],
                m.zone,
            )
            for m in self.machines
        ]

    def _summary(self) -> Box:
        flavors: Counter[str] = Counter()
        zones: Counter[str] = Counter()
        for machine in self.machines:
            flavors[machine.flavor] += machine.count
            zones[machine.zone or ""] += machine.count
        public = sum(machine.count for machine in self.machines if machine.public)
        return Box(
            [
                counted(flavors.total(), "node"),
                *abridged(flavors),
                *abridged(f"{count:,} in {zone}" for zone, count in zones.items() if zone),
                *([counted(public, "public IP")] if public else []),
                *_further(self.machines),
            ]
        )


@dataclass(frozen=True)
class Arrow:
    source: str | Front
    """A string names somebody outside the cluster."""
    target: Frame | Front
    traffic: str
    dotted: bool = False
    """The traffic is allowed, but the target has no public address."""


@dataclass
class Chart:
    title: str
    frames: list[Frame] = field(default_factory=list)
    arrows: list[Arrow] = field(default_factory=list)


def compact(chart: Chart) -> Chart:
    """Where there are many frames, the later ones that are reached alike become one."""
    incoming: dict[Frame | Front, set[tuple[str | Front, str, bool]]] = {}
    for arrow in chart.arrows:
        incoming.setdefault(arrow.target, set()).add((arrow.source, arrow.traffic, arrow.dotted))
    alike: dict[object, list[Frame]] = {}
    for frame in chart.frames[_MOST_FRAMES:]:
        alike.setdefault(frozenset(incoming.get(frame, ())), []).append(frame)
    merged: dict[Frame | Front, Frame] = {}
    for frames in alike.values():
        title = f"{len(frames):,} more pools" if frames[1:] else frames[0].title
        merged |= dict.fromkeys(frames, Frame(title, [m for frame in frames for m in frame.machines]))
    return Chart(
        chart.title,
        list(dict.fromkeys(merged.get(frame, frame) for frame in chart.frames)),
        [Arrow(a.source, merged.get(a.target, a.target), a.traffic, a.dotted) for a in chart.arrows],
    )


def _further(machines: Iterable[Machines]) -> list[str]:
    return abridged(f"also on {network}" for machine in machines for network in machine.networks)


def abridged(items: Iterable[str]) -> list[str]:
    distinct = list(dict.fromkeys(items))
    if len(distinct) <= _MOST_LISTED:
        return distinct
    return [*distinct[: _MOST_LISTED - 1], f"and {len(distinct) - _MOST_LISTED + 1:,} more"]
