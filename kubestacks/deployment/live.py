"""An apply's progress on a terminal: a row for each node, redrawn in place."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.table import Column, Table
from rich.text import Text

from kubestacks.deployment.work import STOPPING_NOTE, Stage, Task, Work
from kubestacks.terminal import duration
from stacks.base.plan_summary import Thing

_STYLES = {Stage.WAITING: "dim", Stage.RUNNING: "yellow", Stage.DONE: "green", Stage.FAILED: "red"}
_URGENCY = (Stage.FAILED, Stage.RUNNING, Stage.WAITING, Stage.DONE)
_MOST_OTHERS = 4


@contextmanager
def live(title: str, work: Work) -> Iterator[None]:
    console = Console()
    with Live(
        console=console, get_renderable=lambda: frame(title, work, console.height), refresh_per_second=2
    ):
        yield


def frame(title: str, work: Work, height: int) -> RenderableType:
    """Never taller than the terminal, which could not take back what has scrolled away."""
    tasks = list(work.tasks.values())
    nodes = [task for task in tasks if task.thing == Thing.NODE]
    others = [task for task in tasks if task.thing != Thing.NODE and task.stage in _URGENCY[:2]]
    others = _most_urgent(others, _MOST_OTHERS)
    shown = _most_urgent(nodes, max(height - len(others) - 4, 1))

    table = Table.grid(Column(no_wrap=True), Column(), Column(no_wrap=True, justify="right"), padding=(0, 2))
    for task in (*shown, *others):
        name = task.name if task.thing == Thing.NODE else f"{task.thing} {task.name}"
        stage = "stopped" if work.is_stopping and task.stage is Stage.FAILED else task.verb
        table.add_row(
            Text(f"  {stage:<10}", _STYLES[task.stage]),
            Text(name, no_wrap=True, overflow="ellipsis"),
            duration(task.seconds) if task.began else "",
        )
    heading = f"{title}: {len(work.done)} of {len(tasks)} done, {duration(work.seconds)}"
    notes = [f"  and {len(nodes) - len(shown)} more nodes"] if len(shown) < len(nodes) else []
    notes += [STOPPING_NOTE] if work.is_stopping else []
    return Group(Text(heading, "bold", no_wrap=True), table, *(Text(note, no_wrap=True) for note in notes))


def _most_urgent(tasks: list[Task], most: int) -> list[Task]:
    """In their own order, so that rows don't jump about."""
    kept = {task.address for task in sorted(tasks, key=lambda task: _URGENCY.index(task.stage))[:most]}
    return [task for task in tasks if task.address in kept]
