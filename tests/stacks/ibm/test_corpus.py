"""Files that the landing zone's makers published."""

import pytest

from tests.support.clusters import SHARED, converted, problems, synth

FILES = sorted(SHARED.glob("corpus/ibm/*.json")) + sorted(SHARED.glob("corpus/ibm/*.tfvars"))
VARIABLES = {"prefix": "slz", "region": "us-south"}


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name.split(".")[0])
def test_same_clusters_before_and_after_converting(file):
    text, name = file.read_text(), f"cluster{file.suffix}"
    result = synth(text, name, variables=VARIABLES)

    assert result.all("ibm_container_vpc_cluster")
    assert [problem.check for problem in problems(text, name, variables=VARIABLES)].count("not-built") == 1
    assert synth(converted(text, name, variables=VARIABLES)).text == result.text
