"""Time a command, and watch the memory of all its processes."""

import os
import statistics
import subprocess
import threading
import time
from contextlib import suppress
from dataclasses import dataclass

import psutil


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def measure(*command, cwd, env=None, watch_memory=True, status=0):
    peak, done = 0, threading.Event()

    def watch(root):
        nonlocal peak
        # Looking takes processor time from the command, so long ones are looked at less often.
        while watch_memory and not done.wait(min(1, 0.05 + (time.perf_counter() - began) / 20)):
            with suppress(psutil.Error):
                peak = max(
                    peak, sum(p.memory_full_info().pss for p in (root, *root.children(recursive=True)))
                )

    began = time.perf_counter()
    with subprocess.Popen(
        [str(word) for word in command],
        cwd=cwd,
        env=os.environ | (env or {}),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        threading.Thread(target=watch, args=(psutil.Process(process.pid),), daemon=True).start()
        errors = process.stderr.read()
    seconds = time.perf_counter() - began
    done.set()
    if process.returncode != status:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{errors[-2000:]}")
    return Cost(seconds, peak / 1e6)


def in_turns(commands, rounds, cwd):
    """Memory from one run, and the median time of `rounds` more. Taking turns shares out any noise."""
    watched = {name: measure(*command, cwd=cwd) for name, command in commands.items()}
    runs = [
        {name: measure(*command, cwd=cwd, watch_memory=False) for name, command in commands.items()}
        for _ in range(rounds)
    ]
    return {
        name: Cost(statistics.median(run[name].seconds for run in runs or [watched]), watched[name].megabytes)
        for name in commands
    }
