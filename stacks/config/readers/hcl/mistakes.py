"""Names the mistake behind a token that the tfvars grammar has no place for."""

from stacks.config.readers.faults import ReadError, line_at
from stacks.config.readers.hcl.tokens import LITERAL_FIX, Lexeme

_OPENERS = {"BRACKET", "BRACE", "PAREN", "INSERT", "QUOTE", "HEREDOC"}
_STARTS = {"STRING", "NUMBER", "KEYWORD", "WORD", *_OPENERS}
_QUOTE_IT = "put text in double quotes"


def mistake(text: str, tokens: list[Lexeme], index: int, *, wants_value: bool, one_value: bool) -> ReadError:
    """`index` is that of the token, or one past the last if the text ended too soon."""
    line = line_at(text, tokens[min(index, len(tokens) - 1)][2]) if tokens else 1
    inside: list[str] = []
    items = [0]  # Where the current item starts, at each depth.
    for position, (kind, _, _) in enumerate(tokens[:index]):
        if kind in _OPENERS:
            inside.append(kind)
            items.append(position + 1)
        elif kind in {"_CLOSE", "INSERTED"}:
            inside.pop()
            items.pop()
        elif kind in {"_NEWLINE", "_COMMA"}:
            items[-1] = position + 1
    if not one_value and tokens[items[0]][:2] == ("WORD", "terragrunt"):
        cause = f"Terragrunt's settings are in HCL 1, which Terraform no longer reads (see line {line})"
        return ReadError(line_at(text, tokens[items[0]][2]), cause, "remove the whole `terragrunt` block")
    place = inside[-1] if inside else "VALUE" if one_value else "TOP"
    item = tokens[items[-1] : items[-1] + 5]
    if place in {"BRACKET", "BRACE"} and [token[:2] for token in item[:1]] == [("WORD", "for")]:
        return ReadError(line, "`for` expressions are not read", "write the items out")
    if place in {"TOP", "BRACE"} and index <= items[-1] + 1 and (advice := _bad_start(item, place)):
        return ReadError(line, *advice)
    found, following, *_ = [token[0] for token in tokens[index : index + 2]] + ["END", "END"]
    if wants_value:
        return ReadError(line, *_bad_value(found, following, place))
    return ReadError(line, *_bad_ending(found, place))


def _bad_start(item: list[Lexeme], place: str) -> tuple[str, str] | None:
    kinds = [token[0] for token in item] + ["END"] * 2
    if kinds[0] != "WORD":
        if place == "BRACE":
            return ("a key without `=`", "write `key = value`") if kinds[0] == "STRING" else None
        if kinds[0] == "BRACE":
            return "this looks like JSON", "end the file's name with .tfvars.json"
        return "expected a variable's name", "write `name = value`, with no quotes around the name"
    if next(kind for kind in kinds if kind not in {"WORD", "STRING"}) == "BRACE":
        if item[0][1] == "variable":
            return "a `variable` block declares a variable and sets nothing", "write `name = value` instead"
        if kinds[1] == "BRACE":
            return "a block, where only values are allowed", "write `name = { ... }` with `=`, or remove it"
        return "a block, where only values are allowed", "remove it, and keep to `name = value` lines"
    if kinds[1] == "DOT":
        return "a name with a dot", "put a key in double quotes, and nest objects with `name = { ... }`"
    return "a name without `=` after it", "write `name = value`"


def _bad_value(found: str, following: str, place: str) -> tuple[str, str]:
    if found == "WORD" and following == "PAREN":
        return "a variables file cannot call functions", "write the result itself"
    if found == "WORD" and place == "INSERT":
        return "a variables file cannot refer to other values", f"write the value itself, or {LITERAL_FIX}"
    if found == "WORD":
        return "an unquoted word or a reference", f"{_QUOTE_IT}, and write true, false and null in lower case"
    if found in {"END", "_NEWLINE", "_COMMA", "_CLOSE", "INSERTED"}:
        return "a value is missing", 'start it on this line (empty text is ""), or remove a spare comma'
    return "a value cannot start with this symbol", _QUOTE_IT


def _bad_ending(found: str, place: str) -> tuple[str, str]:
    if found == "_COMMA" and place == "TOP":
        return "a comma after a setting", "remove it, and put each setting on a line of its own"
    if found == "BRACKET" and place != "BRACKET":
        return "an index after a value is not read", "write the item itself"
    if found in _STARTS and place in {"BRACKET", "BRACE"}:
        return "a comma is missing before this item", f"add it, or {_QUOTE_IT}"
    if found in {"_EQUALS", "_COLON"} and place == "BRACKET":
        return "a key inside a list", "put `{ }` around the keys of each item"
    return "the value does not end where it should", f'{_QUOTE_IT}, and write a quote inside it as \\"'
