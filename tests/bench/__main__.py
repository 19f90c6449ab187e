"""python -m tests.bench [KUBESPRAY_CHECKOUT]"""

import os
import sys
import tempfile
from pathlib import Path

from tests.bench import against_kubespray, against_terraform
from tests.bench.cluster import cluster_of
from tests.bench.measure import in_turns
from tests.support.clusters import ROOT


def row(work, cost, figure="", target="", met=None):
    verdict = "" if met is None else "met" if met else "MISSED"
    print(
        f"{work:<34} {cost.seconds:7.2f} s {cost.megabytes:6.0f} MB  {figure:<26} {target:<20} {verdict}",
        flush=True,
    )


def ratio_row(work, cost, base, base_name, most, most_megabytes=None):
    ratio = cost.seconds / base.seconds
    target = f"<= {most}" + (f", < {most_megabytes} MB" if most_megabytes else "")
    row(
        work,
        cost,
        f"{ratio:.2f} x {base_name}",
        target,
        ratio <= most and cost.megabytes < (most_megabytes or 1e9),
    )


def on_its_own(folder):
    os.environ["CDKTF_OUTDIR"] = str(folder / "all")
    commands = {
        "floor": (sys.executable, "-c", "import cdktf"),
        "help": ("kubestacks", "--help"),
        "check": ("kubestacks", "check", cluster_of(folder, 10)),
        "synth": ("kubestacks", "synth", cluster_of(folder, 10)),
        "all": (sys.executable, ROOT / "main.py"),
        1000: ("kubestacks", "synth", cluster_of(folder, 1000)),
    }
    in_turns(commands, 0, folder)  # Fills jsii's cache.
    costs = in_turns(commands, 15, folder)
    costs |= in_turns({5000: ("kubestacks", "synth", cluster_of(folder, 5000))}, 0, folder)
    del os.environ["CDKTF_OUTDIR"]
    floor = costs["floor"]
    row("floor: import cdktf", floor)
    ratio_row("--help", costs["help"], floor, "floor", 0.25)
    ratio_row("check, 10 nodes", costs["check"], floor, "floor", 0.5)
    ratio_row("synth, 10 nodes", costs["synth"], floor, "floor", 1.6)
    ratio_row("main.py, the four examples", costs["all"], floor, "floor", 3.5)
    ratio_row("synth, 1,000 nodes", costs[1000], floor, "floor", 6, 300)
    ratio_row("synth, 5,000 nodes", costs[5000], costs[1000], "1,000 nodes", 5.5)


def beside_terraform(folder):
    for command, work, nodes, rounds, most in (
        ("deploy", "deploy with no change", 10, 7, 1.25),
        ("status", "status", 100, 3, 0.33),
    ):
        ours, plan = against_terraform.beside_a_plan(folder / command, command, nodes, rounds)
        row(f"terraform plan, {nodes} nodes", plan)
        ratio_row(f"{work}, {nodes} nodes", ours, plan, "that plan", most)


def beside_kubespray(checkout, folder):
    for name in ("plans", "deploys"):
        (folder / name).mkdir()
    ours, theirs = against_kubespray.plans(checkout, folder / "plans", 1000)
    faster, memory = theirs.seconds / ours.seconds, ours.megabytes / theirs.megabytes
    row("Kubespray's plan, 1,000 nodes", theirs)
    row(
        "plan after an edit, 1,000 nodes",
        ours,
        f"{faster:.2f} x faster, {memory:.2f} x MB",
        ">= 4, <= 0.25",
        faster >= 4 and memory <= 0.25,
    )
    ours, theirs = against_kubespray.deploys(checkout, folder / "deploys", 8)
    row("Kubespray's apply, 8 servers", theirs)
    ratio_row("first deploy, 8 servers", ours, theirs, "Kubespray's", 1)


with tempfile.TemporaryDirectory() as scratch:
    on_its_own(Path(scratch))
    beside_terraform(Path(scratch))
    if sys.argv[1:]:
        beside_kubespray(Path(sys.argv[1]).resolve(), Path(scratch))
    else:
        print("To compare with Kubespray's module too: make bench KUBESPRAY=/path/to/its/checkout")
