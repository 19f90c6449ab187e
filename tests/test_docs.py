"""The manual's examples run, its commands exist, and its links lead somewhere."""

import json
import os
import re
import shlex
import subprocess
import sys

import click
import pytest
import yaml

from kubestacks.cli import cli
from tests.stacks.rke.builders import rke
from tests.support.clusters import ROOT, kubespray, problems, synth, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return [text for found, text in FENCED.findall(page.read_text()) if found == language]


def prose(page):
    return FENCED.sub("", page.read_text())


def yaml_examples(*, whole):
    return [
        pytest.param(text, id=page.name)
        for page in PAGES
        for text in blocks(page, "yaml")
        if ("kind" in (yaml.safe_load(text) or {})) == whole and yaml.safe_load(text)
    ]


def commands(page):
    """The words after each `kubestacks` in a shell block or in backticks, but for pip's `name @ URL`."""
    lines = [line for text in blocks(page, "sh") for line in text.splitlines()]
    lines += re.findall(r"`([^`]+)`", prose(page))
    found = (re.match(r"kubestacks\s+(?!@)((?:'[^']*'|[^>|&#])+)", line) for line in lines)
    return [shlex.split(match[1]) for match in found if match]


def resolved(words):
    command = cli
    while isinstance(command, click.Group) and words and not words[0].startswith("-"):
        assert words[0] in command.commands
        command, words = command.commands[words[0]], words[1:]
    return command, words


def leaves(group):
    for command in group.commands.values():
        yield from leaves(command) if isinstance(command, click.Group) else [command]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("text", yaml_examples(whole=True))
def test_a_whole_file_synthesizes_without_a_warning(text):
    assert problems(text) == []
    assert synth(text).outputs["cluster"]["name"] == yaml.safe_load(text)["name"]


@pytest.mark.parametrize("text", yaml_examples(whole=False))
def test_a_fragment_fits_a_cluster(text, tmp_path):
    fragment = yaml.safe_load(text)
    public = (rke if "rke2" in fragment else kubespray)(
        api={"load_balancer": True, "allow_from": "203.0.113.0/24"},
        pools={name: {"flavor": "m1.small", "floating_ip": True} for name in ("general", "gpu")},
    )
    write(tmp_path, "-----BEGIN CERTIFICATE-----", "cloud-ca.crt")
    (tmp_path / "manifests").mkdir()
    write(tmp_path, "{apiVersion: v1, kind: Namespace, metadata: {name: a}}", "manifests/cert-manager.yaml")
    assert problems(write(tmp_path, public | fragment)) == []


def test_the_constructs_example_runs(tmp_path):
    (program,) = blocks(ROOT / "docs/constructs.md", "python")
    env = os.environ | {"CDKTF_OUTDIR": str(tmp_path)}
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, env=env, check=True)
    written = json.loads((tmp_path / "stacks/prod/cdk.tf.json").read_text())
    assert len(written["resource"]["openstack_compute_instance_v2"]) == 8


@each_page
def test_commands_exist_with_their_options(page):
    for words in commands(page):
        command, rest = resolved(words[: words.index("--")] if "--" in words else words)
        options = {name: parameter for parameter in command.params for name in parameter.opts}
        for word, value in zip(rest, [*rest[1:], ""], strict=False):
            if word.startswith("-") and word != "--help":
                assert word in options, words
                choices = getattr(options[word].type, "choices", None)
                assert not choices or not value.islower() or value in choices, words


def test_every_command_is_on_the_commands_page():
    assert set(leaves(cli)) <= {resolved(words)[0] for words in commands(ROOT / "docs/commands.md")}


@each_page
def test_make_targets_exist(page):
    targets = re.findall(r"^([a-z-]+):", (ROOT / "Makefile").read_text(), re.MULTILINE)
    shown = re.findall(r"`make ([a-z-]+)", prose(page))
    shown += re.findall(r"^make ([a-z-]+)", "".join(blocks(page, "sh")), re.MULTILINE)
    assert set(shown) <= set(targets)


@each_page
def test_relative_links_resolve(page):
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`]*`", "", prose(page))):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"](docs/{page.name})" not in PAGES[0].read_text()] == []
