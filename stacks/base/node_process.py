"""The Node process behind CDKTF. There is one for each Python process, started by the first import."""

import importlib
import json
import os
import shutil
from pathlib import Path

from stacks.config.problems import UserError

PRELOAD = Path(__file__).with_name("preload.cjs")


def has_node() -> bool:
    return shutil.which(os.environ.get("JSII_NODE", "node")) is not None


def start_node() -> None:
    if not has_node():
        raise UserError("Node.js is not on PATH, and CDKTF needs it; install Node 22")
    os.environ.setdefault("JSII_SILENCE_WARNING_END_OF_LIFE_NODE_VERSION", "20")
    own = os.environ.get("NODE_OPTIONS")
    # jsii's kernel links to its packages. The relay, which the preload leaves out, would pass this flag.
    ours = f"--preserve-symlinks --require {json.dumps(str(PRELOAD), ensure_ascii=False)}"
    os.environ["NODE_OPTIONS"] = f"{own or ''} {ours}"
    try:
        importlib.import_module("cdktf")
    finally:
        # The preload is for this Node alone, not for programs that we run later.
        del os.environ["NODE_OPTIONS"]
        os.environ.update({} if own is None else {"NODE_OPTIONS": own})
