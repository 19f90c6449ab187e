"""The status, for people."""

import shlex
import textwrap
from collections.abc import Iterator, Sequence

import click

from kubestacks.commands.status.balancers import Balancer
from kubestacks.commands.status.finding import Finding
from kubestacks.commands.status.managed import ClusterRow, ManagedReport
from kubestacks.commands.status.report import Report, Row
from stacks.config.problems import counted, listed

_HEADINGS = ("NODE", "ROLE", "ZONE", "ADDRESSES", "POWER", "IMAGE", "FILE", "KUBELET")
_ADDRESSES, _POWER, _IMAGE, _FILE, _KUBERNETES = range(3, 8)
_CALM = ((_POWER, "running", "red"), (_FILE, "same", "yellow"), (_KUBERNETES, "Ready", "red"))
_GAP = "  "
_SHORTEST_IMAGE = 8


def as_text(report: Report, cluster: str, width: int) -> str:
    found = _verdict([*report.health, *report.drift, *report.edits])
    sections = [
        [f"{report.stack}: {counted(len(report.nodes), 'node')}, {found}"],
        list(_table(report.nodes, cluster, width)),
        _wrapped(f"Kubernetes {report.kubernetes}.", "", width) if report.kubernetes else [],
        *(list(_balancer(balancer)) for balancer in report.balancers),
        list(_findings("Health:", report.health, width)),
        list(_findings("Drift, made outside the file:", report.drift, width)),
        list(_findings("Edits of the file that the nodes don't have:", report.edits, width)),
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def managed_as_text(report: ManagedReport, width: int) -> str:
    found = _verdict([*report.health, *report.edits])
    sections = [
        [f"{report.stack}: {counted(len(report.clusters), 'cluster')}, {found} as of the last deploy"],
        *(list(_managed(cluster)) for cluster in report.clusters),
        list(_findings("Health:", report.health, width)),
        list(_findings("Edits of the file that are not deployed:", report.edits, width)),
        ["This is from the state. `kubestacks plan` asks IBM, and compares every setting."],
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _managed(cluster: ClusterRow) -> Iterator[str]:
    yield _printable(f"{cluster.name}: {cluster.state}, version {cluster.version}, at {cluster.api_url}")
    rows = [["POOL", "FLAVOR", "SYSTEM", "PER ZONE", "ZONES"]]
    for pool in cluster.pools:
        size = "{min} to {max}".format(**pool.autoscale) if pool.autoscale else str(pool.workers_per_zone)
        cells = (pool.name, pool.flavor, pool.operating_system or "-", size, ", ".join(pool.zones))
        rows.append([_printable(cell) for cell in cells])
    for row in rows:
        yield _GAP + _GAP.join(map(str.ljust, row, _widths(rows))).rstrip()


def _verdict(findings: Sequence[Finding]) -> str:
    number = len(findings)
    return click.style(counted(number, "finding"), fg="red") if number else "all is well"


def _table(nodes: Sequence[Row], cluster: str, width: int) -> Iterator[str]:
    """Where room is short, a public address and a version go on a second line, and then images are cut."""
    rows = _cells(nodes, cluster, stacked=False)
    if _excess(rows, width) > 0:
        rows = _cells(nodes, cluster, stacked=True)
    widths = _widths(rows)
    widths[_IMAGE] = min(widths[_IMAGE], max(_SHORTEST_IMAGE, widths[_IMAGE] - _excess(rows, width)))
    for number, row in enumerate(rows):
        cells = [_cut(cell, room).ljust(room) for cell, room in zip(row, widths, strict=True)]
        cells[-1] = row[-1]
        for column, calm, colour in _CALM if number and row[0] else ():
            if column < len(row) and row[column].split()[0] not in (calm, "-"):
                cells[column] = click.style(cells[column], fg=colour)
        yield _GAP.join(cells).rstrip()


def _cells(nodes: Sequence[Row], cluster: str, *, stacked: bool) -> list[list[str]]:
    rows = [list(_HEADINGS)]
    for node in nodes:
        name = node.name.removeprefix(f"{cluster}-")
        cells = [name, ",".join(node.roles), node.zone, "", node.power, node.image, _in_file(node), ""]
        below = [""] * len(cells)
        for column, gap, parts in (
            (_ADDRESSES, ", ", [ip for ip in (node.private_ip, node.public_ip) if ip]),
            (_KUBERNETES, " ", _in_kubernetes(node)),
        ):
            cells[column] = gap.join(parts[:1] if stacked else parts)
            below[column] = _printable("".join(parts[1:])) if stacked else ""
        rows.append([_printable(cell or "-") for cell in cells])
        rows += [below] if any(below) else []
    has_answered = any(node.ready is not None for node in nodes)
    return rows if has_answered else [row[:_KUBERNETES] for row in rows]


def _in_kubernetes(node: Row) -> list[str]:
    if not node.version:
        return [] if node.ready is None else ["absent"]
    return ["Ready" if node.ready else "NotReady", node.version.partition("+")[0]]


def _in_file(node: Row) -> str:
    if node.edits:
        return {"not-deployed": "new", "removed": "removed"}.get(node.edits[0], "differs")
    return "same" if node.roles and node.image else "-"


def _widths(rows: Sequence[Sequence[str]]) -> list[int]:
    return [max(map(len, column)) for column in zip(*rows, strict=True)]


def _excess(rows: Sequence[Sequence[str]], width: int) -> int:
    return sum(_widths(rows)) + len(_GAP) * (len(rows[0]) - 1) - width


def _cut(text: str, room: int) -> str:
    """In the middle, since images differ most at their ends."""
    if len(text) <= room:
        return text
    tail = (room - 1) // 2
    return f"{text[: room - 1 - tail]}~{text[-tail:]}"


def _balancer(balancer: Balancer) -> Iterator[str]:
    addresses = ", ".join(ip for ip in (balancer.private_ip, balancer.public_ip) if ip)
    yield _printable(f"{balancer.name}: {balancer.status}" + (f" at {addresses}" if addresses else ""))
    for listener in balancer.listeners:
        up, port = sum(member.is_up for member in listener.members), listener.port or "?"
        yield _printable(
            f"  {listener.name}, port {port}: {up} of {counted(len(listener.members), 'member')} up"
        )


def _findings(heading: str, findings: Sequence[Finding], width: int) -> Iterator[str]:
    """Findings that differ only in their subject are told once."""
    alike: dict[tuple[str, str], list[Finding]] = {}
    for finding in findings:
        alike.setdefault((finding.cause, finding.fix), []).append(finding)
    if alike:
        yield click.style(heading, bold=True)
    for (cause, fix), group in alike.items():
        subjects = listed(dict.fromkeys(finding.subject for finding in group))
        yield from _wrapped(f"{subjects}: {cause}", "  ! ", width)
        yield from _wrapped(f"{fix}:", "    ", width)
        for command in dict.fromkeys(tuple(finding.command) for finding in group):
            yield from _continued(command, width)


def _wrapped(text: str, lead: str, width: int) -> list[str]:
    wrapper = textwrap.TextWrapper(
        width, lead, " " * len(lead), break_long_words=False, break_on_hyphens=False
    )
    return wrapper.wrap(_printable(text))


def _continued(command: Sequence[str], width: int) -> Iterator[str]:
    """So that it can be pasted into a shell."""
    line, *words = (_printable(shlex.quote(word)) for word in command)
    line = f"      {line}"
    for left, word in zip(range(len(words), 0, -1), words, strict=True):
        if len(f"{line} {word}") > (width if left == 1 else width - 2):
            yield f"{line} \\"
            line = "       "
        line += f" {word}"
    yield line


def _printable(text: str) -> str:
    """Anyone in the project can name a group, and a terminal obeys escape codes."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)
