"""The manual's pages, and the fenced blocks in them."""

import re
import textwrap
from typing import NamedTuple

from tests.support.clusters import ROOT

PAGES = [ROOT / "README.md", ROOT / "examples/README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCED = r"^ *(?P<fence>```+|~~~+)(?P<language>.*)\n(?P<text>(?s:.*?))^ *(?P=fence)$"


class Block(NamedTuple):
    place: str
    """As a link from the root would name its section, such as `docs/start.md#deploy`."""
    language: str
    text: str


def name_of(page):
    return str(page.relative_to(ROOT))


def anchor(heading):
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def blocks_of(page):
    section = ""
    for found in re.finditer(rf"{FENCED}|^#+ (?P<heading>.+)", page.read_text(), re.MULTILINE):
        if found["heading"]:
            section = anchor(found["heading"])
        else:
            yield Block(f"{name_of(page)}#{section}", found["language"], textwrap.dedent(found["text"]))


def blocks(page, language):
    return [block.text for block in blocks_of(page) if block.language == language]


def shown(place, language):
    """The text of that section's one block in this language."""
    page = ROOT / place.partition("#")[0]
    (text,) = (block.text for block in blocks_of(page) if block[:2] == (place, language))
    return text


def prose(page):
    return re.sub(FENCED, "", page.read_text(), flags=re.MULTILINE)


def first_cluster():
    return shown("README.md#a-cluster", "yaml")
