"""A plan, for a pull request's comment. All that comes from the user's file stands in a code block."""

import re

import click

from kubestacks.deployment.review import Review
from kubestacks.deployment.text import change_rows, outcome, sections

# GitHub takes comments of up to 65,536 characters.
_MOST_CHARACTERS = 25_000


def markdown(stack: str, found: Review, command: str | None) -> str:
    rows = [click.unstyle(row).removeprefix("  ") for row in change_rows(found.summary)]
    rest = list(sections(found, command))[bool(rows) :]
    blocks = (("diff", "\n".join(rows)), ("text", click.unstyle("\n\n".join(rest))))
    return "\n\n".join(
        [f"### `{stack}`: {outcome(found)}", *(_fenced(*block) for block in blocks if block[1])]
    )


def _fenced(language: str, text: str) -> str:
    if len(text) > _MOST_CHARACTERS:
        text = text[:_MOST_CHARACTERS].rpartition("\n")[0] + "\n... `kubestacks plan` prints the rest"
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}{language}\n{text}\n{fence}"
