"""The Node process, as its preload leaves it."""

import os
import subprocess
import sys

from stacks.app import synthesize
from tests.support.clusters import kubespray, loaded, write

ZIPS = """
from pathlib import Path
from cdktf import AssetType, TerraformAsset

def extend(stack):
    TerraformAsset(stack, "files", path=str(Path(__file__).with_name("files")), type=AssetType.ARCHIVE)
"""


def test_the_kernel_runs_without_a_relay_and_what_it_prints_stays_out_of_its_answers(tmp_path):
    # A relay would print this too, and among the answers.
    prints = "setImmediate(() => { console.log('said'); console.error('warned'); });"
    program = (
        "from stacks.base.node_process import start_node; start_node();"
        "import cdktf; assert cdktf.Token.is_unresolved('text') is False"
    )
    options = {"NODE_OPTIONS": f"--require {write(tmp_path, prints, 'prints.cjs')}"}

    done = subprocess.run(
        [sys.executable, "-c", program], env=os.environ | options, capture_output=True, text=True, check=True
    )

    assert (done.stdout, done.stderr) == ("said\n", "warned\n")


def test_the_archiver_loads_when_an_asset_needs_it(tmp_path):
    (tmp_path / "files").mkdir()
    write(tmp_path / "files", "hello", "motd")
    write(tmp_path, ZIPS, "extras.py")

    (written,) = synthesize([loaded(write(tmp_path, kubespray(extend="extras.py")))], tmp_path / "out")

    (archive,) = written.parent.rglob("*.zip")
    # Only its start: CDKTF 0.20.12 cuts an archive short, with or without the preload.
    assert archive.read_bytes().startswith(b"PK")
