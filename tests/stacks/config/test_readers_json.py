"""JSON: Terraform's values, with lines."""

from pathlib import Path

import pytest

from stacks.config.problems import InvalidFileError
from stacks.config.readers.json_file import parse_json

FILE = Path("cluster.tfvars.json")


def test_scalars_are_text_and_strings_are_literal():
    text = r'{"a": [1.10, 1e3, -2, true, false, null, "${b} $${c} \"\/\u00e9\ud83d\ude00", [], {}]}'
    meant = ["1.1", "1000", "-2", "true", "false", None, '${b} $${c} "/é\U0001f600', [], {}]
    assert parse_json(FILE, text).data == {"a": meant}


def test_only_a_top_level_slashes_key_is_a_comment():
    assert parse_json(FILE, '{"//": "a", "b": {"//": "c"}, "//": ["d"]}').data == {"b": {"//": "c"}}


def test_every_key_and_item_has_its_line():
    document = parse_json(FILE, '{\n"a":\n[\n1,\n{\n"b": 2}]}')
    assert document.lines == {("a",): 2, ("a", 0): 4, ("a", 1): 5, ("a", 1, "b"): 6}


@pytest.mark.parametrize(
    ("text", "check", "line", "words"),
    [
        (" \n", "empty", None, "no settings"),
        ("{}", "empty", None, "no settings"),
        ('{"a": {\n"b": 1,\n"b": 2}}', "repeated-key", 3, '"b" is already set on line 2'),
        ('{\n"a": 1,\n}', "syntax", 2, "no comma after the last"),
        ('{"a": [1,]}', "syntax", 1, "no comma after the last"),
        ('{\n// hunter2\n"a": 1}', "syntax", 2, "no comments"),
        ('{"a": 1 # hunter2\n}', "syntax", 1, "no comments"),
        ('{"a": 1\n"b": 2}', "syntax", 2, "expected a comma"),
        ("{\"a\": 'hunter2'}", "syntax", 1, "single quotes"),
        ('{"a": \u201chunter2\u201d}', "syntax", 1, "curly quote"),
        ('{"a":\u00a01}', "syntax", 1, "U+00A0"),
        ('{"a": hunter2}', "syntax", 1, "double quotes"),
        ('{"a": 08}', "syntax", 1, "double quotes"),
        ('{"a": NaN}', "syntax", 1, "double quotes"),
        ("{a: 1}", "syntax", 1, "expected a key"),
        ('{"a" = 1}', "syntax", 1, "without `:`"),
        ('{"a": "hunter2\n}', "syntax", 1, "string is never closed"),
        (r'{"a": "C:\hunter2"}', "syntax", 1, "backslash"),
        (r'{"a": "\ud800"}', "syntax", 1, "half of a character"),
        ('{\n"a": [\n1,\n', "syntax", 2, "add `]`"),
        ('{\n"a": [\n1,\n}', "syntax", 2, "add `]`"),
        ('{"a":', "syntax", 1, "expected a value"),
        ("[1]", "syntax", 1, "one JSON object"),
        ('{"a": 1}\n{}', "syntax", 2, "more follows"),
    ],
)
def test_a_mistake_is_named_without_quoting_the_value(text, check, line, words):
    with pytest.raises(InvalidFileError) as caught:
        parse_json(FILE, text)
    (problem,) = caught.value.problems
    assert (problem.check, problem.line) == (check, line)
    assert words in str(problem)
    assert "hunter2" not in str(problem)


@pytest.mark.parametrize(
    ("text", "check", "line"),
    [
        ('{"a": 1,\n"\\u0061": 2,\nb}', "repeated-key", 2),
        ('{"\u00e9": 1,\n"e\u0301": 2}', "repeated-key", 2),
        ('{"a": 1e999,\nb}', "limit", 1),
        ('{"a":\n' + "[" * 40 + "\nb", "limit", 2),
        ('{"a": -Infinity,\n"a": 1}', "syntax", 1),
        ('{"a": b,\n"c": ' + "[" * 5_000, "syntax", 1),
        ("[" * 5_000, "syntax", 1),
    ],
    ids=["escaped-key", "accented-key", "digits", "depth", "constant", "word", "no-object"],
)
def test_the_first_fault_in_the_file_is_the_one_named(text, check, line):
    with pytest.raises(InvalidFileError) as caught:
        parse_json(FILE, text)
    (problem,) = caught.value.problems
    assert (problem.check, problem.line) == (check, line)
