"""A chart as a Mermaid flowchart."""

import re
from collections.abc import Iterable, Iterator

from stacks.base.chart import Arrow, Chart, Frame, Front, abridged

_ZONE_COLOURS = ("#dbeafe", "#dcfce7", "#fef3c7", "#fce7f3", "#ede9fe", "#cffafe")
# Even between quotes, Mermaid acts on HTML, Markdown's lists and links, and `direction TB`.
_SPECIAL = re.compile(r"[^\w .,/()-]|_|^[ -]|(?<=\d)[.)](?= )|(?<=www)\.|(?<=direction) ", re.IGNORECASE)

_Links = dict[tuple[Frame | Front, bool], list[str]]


def flowchart(chart: Chart) -> str:
    return "flowchart LR\n" + "".join(f"  {line}\n" for line in _lines(chart))


def _lines(chart: Chart) -> Iterator[str]:
    links = _links(chart.arrows)
    ends = (end for arrow in chart.arrows for end in (arrow.source, arrow.target))
    fronts = list(dict.fromkeys(end for end in ends if isinstance(end, Front)))
    ids: dict[Frame | Front, str] = {front: f"front{n}" for n, front in enumerate(fronts)}
    ids |= {frame: f"group{n}" for n, frame in enumerate(chart.frames)}
    starts = {ids[front]: links[front] for front in fronts if front in links}

    # Outsiders with the same access share a box.
    outsiders: dict[object, list[str]] = {}
    for source, own in links.items():
        if isinstance(source, str):
            access = frozenset((end, frozenset(traffic)) for end, traffic in own.items())
            outsiders.setdefault(access, []).append(source)
    for n, sources in enumerate(outsiders.values()):
        starts[f"from{n}"] = links[sources[0]]
        yield f"from{n}([{_label(abridged(sources))}])"

    zones: dict[str, list[str]] = {}
    yield f"subgraph site[{_label([chart.title])}]"
    for front in fronts:
        yield f"  {ids[front]}{{{{{_label(front.lines)}}}}}"
    for frame in chart.frames:
        yield f"  subgraph {ids[frame]}[{_label([frame.title])}]"
        yield "    direction TB"  # Unlinked boxes line up across the direction, so this makes a row.
        for n, box in enumerate(frame.boxes):
            yield f"    {ids[frame]}_{n}[{_label(box.lines)}]"
            if box.zone:
                zones.setdefault(box.zone, []).append(f"{ids[frame]}_{n}")
        yield "  end"
    yield "end"

    for start, own in starts.items():
        for (target, dotted), traffic in own.items():
            label = f"|{_label(abridged(traffic))}|" if any(traffic) else ""
            # A longer line passes the balancer, so that all groups stand in one column.
            span = 2 if fronts and start.startswith("from") and isinstance(target, Frame) else 1
            line = f"-{'.' * span}->" if dotted else f"-{'-' * span}>"
            yield f"{start} {line}{label} {ids[target]}"
    yield "style site fill:none,stroke:#888"
    for n, boxes in enumerate(zones.values()):
        yield f"classDef zone{n} fill:{_ZONE_COLOURS[n % len(_ZONE_COLOURS)]},stroke:#888,color:#000"
        yield f"class {','.join(boxes)} zone{n}"


def _links(arrows: Iterable[Arrow]) -> dict[str | Front, _Links]:
    """One line between two ends, with all of its traffic."""
    links: dict[str | Front, _Links] = {}
    for arrow in arrows:
        links.setdefault(arrow.source, {}).setdefault((arrow.target, arrow.dotted), []).append(arrow.traffic)
    return links


def _label(lines: Iterable[str]) -> str:
    return '"' + "<br>".join(map(_text, lines)) + '"'


def _text(line: str) -> str:
    # Even when escaped, `$$` starts a formula and `fa:fa-` an icon, unless something parts them.
    parted = re.sub(r"(?<=\$)(?=\$)|(?<=:)(?=fa-)", "\N{ZERO WIDTH SPACE}", line)
    return _SPECIAL.sub(lambda found: f"#{ord(found[0])};", parted)
