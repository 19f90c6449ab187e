"""What holds for every format: how a file was saved makes no difference, and the limits are the same."""

import codecs
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stacks.config.limits import MAX_BYTES, MAX_DEPTH, MAX_NODES, MAX_VALUES
from stacks.config.problems import InvalidFileError
from stacks.config.readers.hcl.grammar import parse_tfvars
from stacks.config.readers.json_file import parse_json
from stacks.config.readers.text import read_text
from stacks.config.readers.yaml_file import parse_yaml

FILE = Path("cluster")
SAMPLES = {
    parse_yaml: "name: Zürich\nnodes:\n  a:\n    ports: [22]\nnote: |\n  one\n  two\n",
    parse_tfvars: 'name = "Zürich"\nnodes = {\n  a = { ports = [22] }\n}\nnote = <<-E\n  one\n  two\n  E\n',
    parse_json: '{\n  "name": "Zürich",\n  "nodes": {"a": {"ports": [22]}},\n  "note": "one\\ntwo\\n"\n}\n',
}
ONE_SETTING = {parse_yaml: "a: %s", parse_tfvars: "a = %s", parse_json: '{"a": %s}'}
SAVED = {
    "clean": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "powershell": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "tabs": lambda text: text.replace("  ", "\t").encode(),
    "loose-accents": lambda text: text.replace("ü", "u\u0308").encode(),
    "no-final-newline": lambda text: text.rstrip().encode(),
}
every_format = pytest.mark.parametrize("parse", SAMPLES)


def refusal(function, *arguments):
    with pytest.raises(InvalidFileError) as caught:
        function(*arguments)
    return caught.value.problems[0]


@every_format
@pytest.mark.parametrize("way", SAVED)
def test_how_a_file_was_saved_makes_no_difference(tmp_path, parse, way):
    file = tmp_path / "cluster"
    file.write_bytes(SAVED[way](SAMPLES[parse]))
    document = parse(file, read_text(file))
    assert document.data == {"name": "Zürich", "nodes": {"a": {"ports": ["22"]}}, "note": "one\ntwo\n"}
    assert document.lines == parse(file, SAMPLES[parse]).lines


@pytest.mark.parametrize(
    ("content", "check", "line"),
    [
        (None, "no-file", None),
        (b"a\nZ\xfcrich", "encoding", 2),
        (b"#" * (MAX_BYTES + 1), "limit", None),
        (codecs.BOM_UTF8 + b"a\n\xfc", "encoding", 2),
    ],
    ids=["missing", "latin-1", "large", "latin-1-after-a-bom"],
)
def test_bytes_that_cannot_be_read(tmp_path, content, check, line):
    file = tmp_path / "cluster"
    if content:
        file.write_bytes(content)
    problem = refusal(read_text, file)
    assert (problem.check, problem.line) == (check, line)


@every_format
def test_a_fenced_file_is_refused_by_its_parser(parse):
    problem = refusal(parse, FILE, f"```text\n{SAMPLES[parse]}```\n")
    assert (problem.check, problem.line) == ("syntax", 1)
    assert "remove any ``` lines" in problem.fix


@every_format
def test_nesting_up_to_the_limit(parse):
    def nested(depth):
        return ONE_SETTING[parse] % ("[" * depth + "]" * depth)

    assert str(parse(FILE, nested(MAX_DEPTH)).data["a"]).count("[") == MAX_DEPTH
    assert refusal(parse, FILE, nested(MAX_DEPTH + 1)).check == "limit"
    assert refusal(parse, FILE, nested(5_000)).check == "limit"


@every_format
def test_too_many_values(parse):
    assert refusal(parse, FILE, ONE_SETTING[parse] % f"[{'1,' * MAX_VALUES}1]").check == "limit"


@every_format
def test_the_most_nodes_load(parse):
    nodes = {f"node-{number}": dict.fromkeys("abcde", "x") for number in range(MAX_NODES)}
    assert parse(FILE, ONE_SETTING[parse] % json.dumps(nodes)).data == {"a": nodes}


@pytest.mark.parametrize("parse", [parse_tfvars, parse_json])
@pytest.mark.parametrize("number", ["1e999999", "1e-999999", "1e" + "9" * 30, "9" * 151])
def test_a_number_too_long_to_write_out(parse, number):
    assert refusal(parse, FILE, ONE_SETTING[parse] % number).check == "limit"


@pytest.mark.parametrize(
    ("first", "each"),
    [("x", "[" + "@, " * 9 + "]"), ("x" * 500_000, "[@]"), ("x", "[[[[@]]]]")],
    ids=["values", "characters", "depth"],
)
def test_limits_count_what_aliases_expand_to(first, each):
    rows = [f"a{n + 1}: &a{n + 1} {each.replace('@', f'*a{n}')}" for n in range(12)]
    assert refusal(parse_yaml, FILE, "\n".join([f"a0: &a0 {first}", *rows])).check == "limit"


PIECES = [*"[]{}()\"'\\=:,.?-*/#&!~|\n\t a1é", "${", "%{", "<<", "<<-E\n", "\nE\n", "null", "for", '"a"']


@every_format
@settings(max_examples=300)
@given(pieces=st.lists(st.sampled_from(PIECES), max_size=8), as_value=st.booleans())
def test_any_text_is_read_or_refused(parse, pieces, as_value):
    text = "".join(pieces)
    try:
        outcome = parse(FILE, ONE_SETTING[parse] % text if as_value else text).data
    except InvalidFileError as refused:
        outcome = refused.problems[0].fix
    assert outcome
