"""Cluster files on bases, in the working directory of the `in_a_project` fixture."""

from pathlib import Path

from tests.support.clusters import kubespray, problems, write

COMMON = kubespray(name=None)
PROD = "base: ../common.yaml\nname: prod\n"


def save(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    return write(".", content, name)


def found(file, **options):
    return [(problem.check, problem.place.where) for problem in problems(file, **options)]
