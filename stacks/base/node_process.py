"""The Node process behind CDKTF. There is one for each Python process, started by the first import."""

import importlib
import json
import os
import shutil
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from stacks.config.problems import UserError

PRELOAD = Path(__file__).with_name("preload.cjs")
# The thread that starts Node waits this long for its turn after each of its many system calls.
_SWITCH_SECONDS = 0.0001


def has_node() -> bool:
    return shutil.which(os.environ.get("JSII_NODE", "node")) is not None


def start_node() -> None:
    if not has_node():
        raise UserError("Node.js is not on PATH, and CDKTF needs it; install Node 22")
    with _preloading():
        importlib.import_module("cdktf")


@contextmanager
def node_starting_meanwhile() -> Iterator[None]:
    """While a command that is sure to synthesize reads its files. `start_node` reports any failure."""
    if not has_node():
        yield
        return
    # Here, so that the two threads never wait for each other's half-imported libraries.
    for library in ("jsii", "typeguard"):
        importlib.import_module(library)
    usual_interval = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        with _preloading(), ThreadPoolExecutor(1) as background:
            background.submit(importlib.import_module, "cdktf")
            yield
    finally:
        sys.setswitchinterval(usual_interval)


@contextmanager
def _preloading() -> Iterator[None]:
    os.environ.setdefault("JSII_SILENCE_WARNING_END_OF_LIFE_NODE_VERSION", "20")
    own = os.environ.get("NODE_OPTIONS")
    # jsii's kernel links to its packages. The relay, which the preload leaves out, would pass this flag.
    ours = f"--preserve-symlinks --require {json.dumps(str(PRELOAD), ensure_ascii=False)}"
    os.environ["NODE_OPTIONS"] = f"{own or ''} {ours}"
    try:
        yield
    finally:
        # The preload is for this Node alone, not for programs that we run later.
        del os.environ["NODE_OPTIONS"]
        os.environ.update({} if own is None else {"NODE_OPTIONS": own})
