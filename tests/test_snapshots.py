"""Nothing changes unnoticed. Read the diff before `pytest tests/test_snapshots.py --snapshot-update`."""

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from tests.support.clusters import ROOT, synth

PATTERNS = ("clusters/*-stack.yaml", "examples/clusters/*.yaml", "tests/scenarios/*")
FILES = sorted(file for pattern in PATTERNS for file in ROOT.glob(pattern))
SCENARIOS = {file.name.partition(".")[0]: file for file in FILES if "tfstate" not in file.name}


class TerraformJson(SingleFileSnapshotExtension):
    _write_mode = WriteMode.TEXT
    file_extension = "tf.json"

    @classmethod
    def dirname(cls, *, test_location):
        return str(ROOT / "__snapshots__")

    @classmethod
    def get_snapshot_name(cls, *, test_location, index=0):
        return test_location.testname.partition("[")[2].rstrip("]")


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_snapshot(scenario, snapshot):
    assert synth(SCENARIOS[scenario]).text == snapshot.use_extension(TerraformJson)


def test_no_snapshot_is_stale():
    assert {file.name for file in ROOT.glob("__snapshots__/*")} == {f"{name}.tf.json" for name in SCENARIOS}
