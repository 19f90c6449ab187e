"""What is shown of an apply, and of a plan in a pull request."""

import io

import pytest
from rich.console import Console

from kubestacks.commands.plan.markdown import markdown
from kubestacks.deployment.live import frame
from kubestacks.deployment.review import Review
from kubestacks.deployment.work import Task, Work
from stacks.base.plan_summary import Action, Change, PlanSummary, Thing


def node(name, action=Action.ADD, **fields):
    return Task(f"server.{name}", action, Thing.NODE, name, **fields)


def tell(work, type, name):
    return work.hear({"type": type, "hook": {"resource": {"addr": f"server.{name}"}}})


def shown(work, columns, rows):
    console = Console(file=io.StringIO(), width=columns)
    console.print(frame("Deploying prod", work, rows))
    return console.file.getvalue().splitlines()


def test_a_replacement_ends_with_its_second_half():
    work = Work([node("a", Action.REBUILD, halves=2)])
    ended = [tell(work, type, "a") for type in ("apply_start", "apply_complete") * 2]

    assert [task and task.verb for task in ended] == [None, None, None, "rebuilt"]
    assert work.tally() == "1 node rebuilt"


@pytest.mark.parametrize(("port", "tally"), [("a", "1 node added"), ("vip", "1 node added, 1 other change")])
def test_a_nodes_own_port_is_no_other_change(port, tally):
    work = Work([node("a"), Task("server.port", Action.ADD, Thing.PORT, port)])
    for name in ("a", "port"):
        tell(work, "apply_complete", name)

    assert work.tally() == tally


@pytest.mark.parametrize(("columns", "rows"), [(80, 24), (40, 10)])
def test_a_frame_fits_the_terminal_and_keeps_what_is_urgent(columns, rows):
    work = Work([*(node(f"web-{number}") for number in range(100)), node("[red]" + "x" * 200)])
    for name in ("web-70", "web-99", "[red]" + "x" * 200):
        tell(work, "apply_start", name)
    tell(work, "apply_errored", "web-99")

    lines = shown(work, columns, rows)

    assert len(lines) < rows
    assert [line.split()[:2] for line in lines[-4:-2]] == [["adding", "web-70"], ["failed", "web-99"]]
    assert lines[-2].split()[1].startswith("[red]xx")
    assert lines[-1].strip() == f"and {101 - (len(lines) - 2)} more nodes"


def comment_on(*names):
    changes = [Change(action=Action.ADD, thing=Thing.NODE, name=name, address=name) for name in names]
    return markdown("prod", Review(PlanSummary(changes=changes)), "kubestacks deploy prod.yaml")


def test_a_name_cannot_end_a_comments_code_block():
    heading, rows, steps = comment_on("a\n```\n@everyone").split("\n\n")

    assert heading == "### `prod`: safe changes"
    assert (rows.splitlines()[0], rows.splitlines()[-1]) == ("````diff", "````")
    assert steps == "```text\nDeploy: kubestacks deploy prod.yaml\n```"


def test_a_comment_on_thousands_of_nodes_fits_github():
    comment = comment_on(*(f"prod-web-{number}" for number in range(5000)))

    assert len(comment) < 60_000
    assert "`kubestacks plan` prints the rest\n```" in comment
