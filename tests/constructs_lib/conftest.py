import pytest
from cdktf import TerraformStack
from cdktf import Testing as Harness

from constructs_lib.openstack import add_provider


@pytest.fixture
def stack(tmp_path):
    stack = TerraformStack(Harness.app(outdir=str(tmp_path)), "own")
    add_provider(stack)
    return stack
