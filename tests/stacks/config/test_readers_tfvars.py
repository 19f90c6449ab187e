"""tfvars: the values that Terraform gives, and a named cause for what it refuses."""

import base64
import json
import subprocess
from pathlib import Path

import pytest

from stacks.config.problems import InvalidFileError
from stacks.config.readers.hcl.grammar import parse_tfvars, parse_tfvars_value
from stacks.config.readers.json_file import parse_json
from tests.conftest import need

FILE = Path("cluster.tfvars")
VALUES = {
    "08": "8",
    "1.10": "1.1",
    "1e3": "1000",
    "1.e2": "100",
    "25E-3": "0.025",
    "-0.50": "-0.5",
    "0.0": "0",
    "123456789012345678901234567890123": "123456789012345678901234567890123",
    '"08"': "08",
    "true": "true",
    "false": "false",
    "null": None,
    '""': "",
    '"# a // b /* c */"': "# a // b /* c */",
    r'"\n\r\t\"\\ \u00e9 \U0001F600"': '\n\r\t"\\ é \U0001f600',
    '"Zürich\tcafe\u0301"': "Zürich\tcafé",
    '"$${a} %%{b} $$ %% $ {c} 5%"': "${a} %{b} $$ %% $ {c} 5%",
    '"$$${a} %%%{b}"': "$${a} %%{b}",
    r'"\u0024{a} \\$${b}"': "${a} \\${b}",
    '"${"a"}"': "a",
    '"${3}"': "3",
    '"${[1]}"': ["1"],
    '"n${1 + 1}-${true}${"-${08}"}"': "n2-true-8",
    '"a ${~ "b" ~} c"': "abc",
    '<<EOT\n  a\\n "b" # c\n$${d} ${1}\nEOT2\n  EOT': '  a\\n "b" # c\n${d} 1\nEOT2\n',
    "<<EOT\nEOT": "",
    "<<EOT\n${1}\nEOT": "1\n",
    "<<-EOT\n    a\n\n \n      b ${1}\n    EOT": "a\n\n \n  b 1\n",
    "<<-EOT\n\t\ta\n\tb\n\tEOT": "\ta\nb\n",
    "<<-EOT\n  a\n${1}\nEOT": "  a\n1\n",
    "<<-EOT\n    a\n  ${1} b\nEOT": "  a\n1 b\n",
    "[<<A\na\nA\n, 1]": ["a\n", "1"],
    "{\na = <<A\na\nA\nb = 1\n}": {"a": "a\n", "b": "1"},
    "[]": [],
    "{\n}": {},
    "[\n\t1, # a\n\t2 // b\n\t, /* c\n */ 3,\n]": ["1", "2", "3"],
    '{ a = 1, "b c": 2, 08 = 3, ("d") = 4, e-f : 5, }': {
        "a": "1",
        "b c": "2",
        "8": "3",
        "d": "4",
        "e-f": "5",
    },
    '{ null = 1, true: 2, é = 3, "${"x"}y" = 4, for = 5 }': {
        "null": "1",
        "true": "2",
        "é": "3",
        "xy": "4",
        "for": "5",
    },
    "{ # a\n\n a = [{ b = null }], // b\n\n c = {} # c\n d /* e\n */ = 1 }": {
        "a": [{"b": None}],
        "c": {},
        "d": "1",
    },
    "1 + 2 * 3 - 4 / 8": "6.5",
    '(\n1 +\n"2") * -2': "-6",
    "-7 % 3": "-1",
    '1 < 2 && !false ? "a" : "b"': "a",
    '1 == "1" || [1] == [true] || 2 <= 1': "false",
    "{ a = false ? 1 : true ? 2 : 3 }": {"a": "2"},
    "[1.0] != [1]": "false",
}
# The text, then the line and some words of the message.
REFUSED = [
    ('a = 1\nvariable "b" {\n  default = 1\n}', 2, "`variable` block"),
    ('provider "openstack" {}', 1, "a block"),
    ("a {\n}", 1, "`name = { ... }`"),
    ("a = {\n  b {\n  }\n}", 2, "`name = { ... }`"),
    ("a = 1\nterragrunt = {\n  include {\n  }\n}", 2, "remove the whole `terragrunt` block"),
    ("terragrunt {\n}", 1, "remove the whole `terragrunt` block"),
    ('a = file("hunter2")', 1, "cannot call functions"),
    ("a = var.hunter2", 1, "reference"),
    ("a = [\nhunter2]", 2, "double quotes"),
    ("a = True", 1, "lower case"),
    ('a = "x${hunter2}"', 1, "`$${`"),
    ('a = "%{hunter2}"', 1, "`%%{`"),
    ("a = 10.0.0.0/24", 1, "double quotes"),
    ("a = 'hunter2'", 1, "single quotes"),
    ("a = \u201chunter2\u201d", 1, "curly quote"),
    ("a =\u00a01", 1, "U+00A0"),
    ("a = @hunter2", 1, "double quotes"),
    ('a = "hunter2\nb = "c"', 1, "string is never closed"),
    (r'a = "C:\Users\hunter2"', 1, "backslash"),
    (r'a = "\ud800"', 1, "backslash"),
    ("a = 1\nb = [1,\nc = 2", 2, "`[` is never closed"),
    ("a = [{\n]", 1, "before the `]` on line 2"),
    ("a = 1\n}", 2, "closes nothing"),
    ("a = <<EOT\nhunter2\n", 1, "heredoc is never closed"),
    ("a = <<EOT hunter2\nEOT", 1, "starts no heredoc"),
    ("a = 1\n/* b", 2, "comment is never closed"),
    ('a = [\n"b"\n"hunter2"\n]', 3, "comma is missing"),
    ("a = { b = 1 c = 2 }", 1, "comma is missing"),
    ("a = [b = 1]", 1, "unquoted word"),
    ('a = ["b" = 1]', 1, "key inside a list"),
    ("a = 1,\nb = 2", 1, "comma after a setting"),
    ("a = 1;", 1, "semicolon"),
    ("a =\n1", 1, "value is missing"),
    ("a =", 1, "value is missing"),
    ("a = [1,,]", 1, "value is missing"),
    ("a: 1", 1, "`name = value`"),
    ("a", 1, "`name = value`"),
    ("a b c d e f", 1, "`name = value`"),
    ('"a" = 1', 1, "no quotes around the name"),
    ("a = { b.c = 1 }", 1, "name with a dot"),
    ('{"a": 1}', 1, ".tfvars.json"),
    ('a = "hunter2" + 1', 1, "needs numbers"),
    ('a = "hunter2" ? 1 : 2', 1, "true or false"),
    ('a = "b${null}"', 1, "where text belongs"),
]
READ_BY_TERRAFORM_ALONE = [('a = ["b", "c"][0]', 1, "an index"), ("a = { b = [1][0] }", 1, "an index")]


def refusal(text):
    with pytest.raises(InvalidFileError) as caught:
        parse_tfvars(FILE, text)
    (problem,) = caught.value.problems
    return problem


@pytest.mark.parametrize(("written", "meant"), VALUES.items())
def test_a_value_means_the_same_in_a_file_and_alone(written, meant):
    assert parse_tfvars(FILE, f"a = {written}\nb = {written}").data == {"a": meant, "b": meant}
    assert parse_tfvars_value(FILE, written) == meant


def test_every_key_and_item_has_its_line():
    text = '/* a\n*/\na = <<E\nx\nE\nb = [\n  1,\n  {\n    "c" = 2\n  },\n]\n'
    assert parse_tfvars(FILE, text).lines == {
        ("a",): 3,
        ("b",): 6,
        ("b", 0): 7,
        ("b", 1): 8,
        ("b", 1, "c"): 9,
    }


@pytest.mark.parametrize(("text", "line", "words"), [*REFUSED, *READ_BY_TERRAFORM_ALONE])
def test_a_mistake_is_named_without_quoting_the_value(text, line, words):
    problem = refusal(text)
    assert (problem.check, problem.line) == ("syntax", line)
    assert words in str(problem)
    assert "hunter2" not in str(problem)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a = [for b in [1] : b]", "write the items out"),
        ("a = { for b in [1] : b => b }", "write the items out"),
        ('a = "%{ if true }b%{ endif }"', "template directive"),
        ("a = 1 / 3", "no exact result"),
        ("a = 1 / 0", "no exact result"),
    ],
)
def test_constant_expressions_that_are_not_read_are_refused(text, words):
    assert words in str(refusal(text))


@pytest.mark.parametrize("text", ["", " \n\t\n", "# a\n// b\n/* c */"])
def test_an_empty_file(text):
    assert refusal(text).check == "empty"


@pytest.mark.parametrize("text", ["\nb = 1\nb = 1", 'a = {\n  b = 1\n  "b" = 2\n}'])
def test_a_repeated_key_names_both_lines(text):
    problem = refusal(text)
    assert (problem.check, problem.line, problem.cause) == ("repeated-key", 3, '"b" is already set on line 2')


@pytest.mark.parametrize("text", ["", "a", "1 2", "[1", "a = 1"])
def test_a_value_alone_must_be_one_whole_value(text):
    with pytest.raises(InvalidFileError, match=r"\[syntax\]"):
        parse_tfvars_value(FILE, text)


def terraform_reads(folder, name, text, variables):
    """Every variable as Terraform holds it, or None if it refuses the file."""
    (folder / name).write_text(text, encoding="utf-8")
    (folder / "main.tf").write_text("".join(f'variable "{variable}" {{}}\n' for variable in variables))
    result = subprocess.run(
        ["terraform", "console", "-no-color", f"-var-file={name}"],
        input=f"base64encode(jsonencode({{{', '.join(f'{v} = var.{v}' for v in variables)}}}))",
        cwd=folder,
        capture_output=True,
        text=True,
        check=False,
    )
    if result.returncode or "Error" in result.stderr:
        return None
    return as_text(json.loads(base64.b64decode(json.loads(result.stdout)), parse_int=str, parse_float=str))


def as_text(value):
    if isinstance(value, dict):
        return {key: as_text(item) for key, item in value.items()}
    if isinstance(value, list):
        return [as_text(item) for item in value]
    return json.dumps(value) if isinstance(value, bool) else value


@pytest.mark.slow
def test_terraform_agrees(tmp_path):
    need("terraform")
    text = "".join(f"v{number} = {written}\n" for number, written in enumerate(VALUES))
    ours = parse_tfvars(FILE, text).data
    assert terraform_reads(tmp_path, FILE.name, text, ours) == ours

    text = r'{"//": "note", "a": [1.10, 1e3, true, null, "${b} $${c} \/ e\u0301 \ud83d\ude00", {"//": 1}]}'
    assert terraform_reads(tmp_path, "cluster.tfvars.json", text, ["a"]) == parse_json(FILE, text).data

    accepted = [text for text, _, _ in REFUSED if terraform_reads(tmp_path, FILE.name, f"{text}\n", ["a"])]
    assert accepted == []
