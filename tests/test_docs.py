"""The manual's commands exist, and its links lead somewhere."""

import re
import shlex

import click
import pytest

from kubestacks.cli import cli
from stacks.config.check_ids import IDS
from tests.support.clusters import ROOT
from tests.support.manual import PAGES, anchor, blocks, name_of, prose

each_page = pytest.mark.parametrize("page", PAGES, ids=name_of)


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
    return set(map(anchor, headings))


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
    for path, section in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`]*`", "", prose(page))):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not section or section in anchors(target), f"{path}#{section}"


def test_the_index_lists_every_page():
    index = (ROOT / "docs/README.md").read_text()
    pages = {page.name for page in (ROOT / "docs").glob("*.md")}
    assert {name for name in pages if f"]({name})" not in index} == {"README.md"}


def test_the_checks_page_lists_every_id_once():
    listed = re.findall(r"^\| `([\w-]+)` \|", (ROOT / "docs/checks.md").read_text(), re.MULTILINE)
    assert sorted(listed) == sorted(IDS)


def test_symptoms_are_the_programs_own():
    """In the first column, a quotation is part of a message, and a hyphenated word is a check's id."""
    page = (ROOT / "docs/troubleshooting.md").read_text()
    symptoms = " ".join(re.findall(r"^\| (.+?) \|", page, re.MULTILINE))
    files = [file for package in ("kubestacks", "stacks") for file in (ROOT / package).rglob("*.py")]
    source = "".join(file.read_text() for file in files)
    quotations, ids = re.findall(r'"(.+?)"', symptoms), re.findall(r"`(\w+(?:-\w+)+)`", symptoms)
    assert quotations
    assert [words for words in quotations if words not in source] == []
    assert ids
    assert set(ids) <= IDS


def test_the_cdktf_cli_to_install_is_the_pinned_one():
    (version,) = re.findall(r'"cdktf==(.+)"', (ROOT / "pyproject.toml").read_text())
    assert re.findall(r"cdktf-cli@(\S+)", (ROOT / "docs/deploy.md").read_text()) == [version]
