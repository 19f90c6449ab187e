"""Whole files in the landing zone's variables."""

import pytest

from tests.support.clusters import converted, problems, synth
from tests.support.corpus import cases

VARIABLES = {"prefix": "slz", "region": "us-south"}


@pytest.mark.parametrize("file", cases("ibm/*.json") + cases("ibm/*.tfvars"))
def test_same_clusters_before_and_after_converting(file):
    text, name = file.read_text(), f"cluster{file.suffix}"
    result = synth(text, name, variables=VARIABLES)

    assert result.all("ibm_container_vpc_cluster")
    assert [problem.check for problem in problems(text, name, variables=VARIABLES)].count("not-built") == 1
    assert synth(converted(text, name, variables=VARIABLES)).text == result.text
