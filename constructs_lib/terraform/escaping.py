"""Keep text literal where Terraform would read it as a template."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import overload

from constructs_lib.arguments import as_list

_TOKEN = re.compile(r"(\$\{TfToken\[[^\]]+\]\})")
# Keys that mean something to the JavaScript objects that a map passes through.
_JAVASCRIPT_KEYS = {key: f'${{"{key}"}}' for key in ("__proto__", "constructor")}


@overload
def literal(text: str) -> str: ...
@overload
def literal(text: None) -> None: ...
def literal(text: str | None) -> str | None:
    """Escape `${` and `%{`. CDKTF tokens inside the text stay references."""
    if text is None or "{" not in text:
        return text
    parts = _TOKEN.split(text)
    if len(parts) == 1:
        return text.replace("${", "$${").replace("%{", "%%{")
    # CDKTF strips the braces of a token that follows `$${`, and a `$` just before a token escapes it.
    parts[::2] = [re.sub(r"[$%]+(?=\{|\Z)", r'${"\g<0>"}', part) for part in parts[::2]]
    return "".join(parts)


def around_tokens(text: str, escape: Callable[[str], str]) -> str:
    """Escape all but the CDKTF tokens."""
    parts = _TOKEN.split(text)
    parts[::2] = map(escape, parts[::2])
    return "".join(parts)


def literals(texts: Iterable[str]) -> list[str]:
    return [literal(text) for text in as_list(texts)]


def literal_map(texts: Mapping[str, str]) -> dict[str, str]:
    """Terraform reads templates in map keys too."""
    return {_JAVASCRIPT_KEYS.get(key) or literal(key): literal(value) for key, value in texts.items()}
