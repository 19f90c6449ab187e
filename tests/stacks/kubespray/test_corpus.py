"""Files that Kubespray's users published, against what its module builds from them."""

import sys

import pytest

from tests.support.clusters import SHARED, converted, synth
from tests.support.workspace import Workspace

EXPECTED = sorted(SHARED.glob("corpus/kubespray/*.expected.json"))


@pytest.mark.parametrize("expected", EXPECTED, ids=lambda file: file.name[:2])
def test_same_cluster_before_and_after_converting(expected, tmp_path):
    text = expected.with_name(expected.name.replace("expected.json", "tfvars")).read_text()
    result = synth(text, "cluster.tfvars")
    (tmp_path / "cdk.tf.json").write_text(result.text)

    parity = Workspace(tmp_path).run(sys.executable, SHARED / "tools/parity", "cdk.tf.json", expected)

    assert parity.stdout == "0 differences\n"
    assert synth(converted(text, "cluster.tfvars")).text == result.text
