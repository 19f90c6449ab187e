"""YAML: scalars mean what they say."""

from pathlib import Path

import pytest

from stacks.config.problems import InvalidFileError
from stacks.config.readers.yaml_file import parse_yaml, parse_yaml_value

FILE = Path("cluster.yaml")


@pytest.mark.parametrize("text", ["no", "on", "08", "010", "1.10", "1e3", "22:22", "2024-01-01", "0x1F"])
def test_scalars_stay_as_written(text):
    assert parse_yaml(FILE, f"{text}: {text}").data == {text: text}


def test_only_a_bare_null_is_nothing():
    assert parse_yaml_value(FILE, "[null, ~, 'null', !!str null, '']") == [None, None, "null", "null", ""]


def test_own_keys_win_over_merged_ones_and_earlier_merges_over_later():
    text = "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 3, <<: [*a, *b]}\nd: *b\ne: {'<<': 1}"
    data = parse_yaml(FILE, text).data
    assert data["c"] == {"x": "3", "y": "1", "z": "2"}
    assert data["d"] == {"y": "2", "z": "2"}
    assert data["e"] == {"<<": "1"}


def test_changing_an_alias_leaves_its_anchor_alone():
    data = parse_yaml(FILE, "a: &a {x: {y: 1}}\nb: *a\nc: {<<: *a}").data
    data["b"]["x"]["y"] = data["c"]["x"]["y"] = "2"
    assert data["a"] == {"x": {"y": "1"}}


def test_tabs_indent():
    assert parse_yaml(FILE, "a:\n\tb:\n\t\t- 1\n\tc: 2").data == {"a": {"b": ["1"], "c": "2"}}


def test_document_markers_around_one_document():
    assert parse_yaml(FILE, "---\na: 1\n---\n").data == {"a": "1"}


def test_every_key_and_item_has_its_line():
    lines = parse_yaml(FILE, "# note\na:\n  - 1\n  - b:\n      2").lines
    assert lines == {(): 2, ("a",): 2, ("a", 0): 3, ("a", 1): 4, ("a", 1, "b"): 4}


@pytest.mark.parametrize(
    ("text", "check", "line", "words"),
    [
        ("", "empty", None, "no settings"),
        ("---\n# note\n", "empty", None, "no settings"),
        ("a:\n  b: 1\n  b: 2", "repeated-key", 3, '"b" is already set on line 2'),
        ("a: &a {}\nb:\n  <<: *a\n  <<: *a", "repeated-key", 4, "on line 3"),
        ("a: 1\n---\nb: 2", "syntax", 3, "second document"),
        ("- hunter2", "syntax", 1, "`key: value`"),
        ("a: *hunter2", "syntax", 1, "no anchor"),
        ("a: &a [*a]", "syntax", 1, "no anchor"),
        ("a: !hunter2", "syntax", 1, "tag"),
        ("a: !!hunter2", "syntax", 1, "tag"),
        ("a: !!binary aGk=", "syntax", 1, "tag"),
        ("%TAG ! b\n---\na: 1", "syntax", 1, "tag"),
        ("a:\n\u00a0\u00a0b: 1", "syntax", 2, "no-break space"),
        ("a:\u00a01\nb: 2", "syntax", 1, "no-break space"),
        ("a: {<<: 1}", "syntax", 1, "mappings only"),
        ("a: {{ hunter2 }}", "syntax", 1, "plain text"),
        ("a: 1\nb: hunter2: c", "syntax", 2, "not valid YAML"),
        ("a:\n    b:\n\tc: 1", "syntax", 3, "how wide a tab is"),
        ("a: 1\nb: \x07", "encoding", 2, "control character"),
    ],
)
def test_a_mistake_is_named_without_quoting_the_value(text, check, line, words):
    with pytest.raises(InvalidFileError) as caught:
        parse_yaml(FILE, text)
    (problem,) = caught.value.problems
    assert (problem.check, problem.line) == (check, line)
    assert words in str(problem)
    assert "hunter2" not in str(problem)


@pytest.mark.parametrize("above", ["a: 1", "a: Z\u00fcrich \U0001f600", "\ufeffa: 1"])
@pytest.mark.parametrize("opener", ["[", "{", "[{"])
def test_nesting_that_the_parser_itself_gives_up_on(above, opener):
    with pytest.raises(InvalidFileError) as caught:
        parse_yaml(FILE, f"{above}\nb: {opener * 5_000}")
    (problem,) = caught.value.problems
    assert (problem.check, problem.line) == ("limit", 2)


@pytest.mark.parametrize("value", ["&[", "|[", '"\\[', "[1] [2]"])
def test_a_misplaced_bracket_is_no_limit(value):
    with pytest.raises(InvalidFileError, match=r"\[syntax\]"):
        parse_yaml_value(FILE, value)
