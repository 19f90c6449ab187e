"""The literal text of quoted strings and heredocs."""

import re
import sys

from stacks.config.readers.faults import ReadError

_ESCAPE = re.compile(r"\\(?:u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|.)|\$\$\{|%%\{")
_MEANINGS = {r"\n": "\n", r"\r": "\r", r"\t": "\t", r"\"": '"', "\\\\": "\\", "$${": "${", "%%{": "%{"}


def unescape(text: str, line: int) -> str:
    def meaning(escape: re.Match[str]) -> str:
        if known := _MEANINGS.get(escape[0]):
            return known
        if digits := escape[0][2:]:
            code = int(digits, 16)
            if code <= sys.maxunicode and not 0xD800 <= code <= 0xDFFF:
                return chr(code)
        raise ReadError(line, "a backslash starts no valid escape", "write \\\\ for a backslash, or use /")

    return _ESCAPE.sub(meaning, text)


def heredoc_lines(text: str) -> list[str]:
    """Backslashes mean nothing in a heredoc."""
    *whole, rest = text.replace("$${", "${").replace("%%{", "%{").split("\n")
    return [f"{line}\n" for line in whole] + ([rest] if rest else [])


def unindent(parts: list[str], inserted: set[int]) -> None:
    """For `<<-`. Blank lines stay as they are, and a line that starts with `${` has no indent."""
    indents = {}
    for index, part in enumerate(parts):
        if index and (index - 1 in inserted or not parts[index - 1].endswith("\n")):
            continue
        if index in inserted:
            return
        if (rest := part.lstrip()) or not part.endswith("\n"):
            indents[index] = len(part) - len(rest)
    common = min(indents.values(), default=0)
    for index in indents:
        parts[index] = parts[index][common:]
