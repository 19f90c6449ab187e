import ast

from kubestacks.openstack import cloud
from stacks.config.check_ids import IDS
from tests.support.clusters import ROOT, kubespray, problems

# Where each function that reports a problem takes the check's id.
POSITIONS = {
    **dict.fromkeys(("error", "judgement", "warning", "report"), 0),
    **dict.fromkeys(("unreadable", "Problem"), 1),
    "ReadError": 3,
}
NODES = [
    node
    for package in ("stacks", "kubestacks")
    for file in (ROOT / package).rglob("*.py")
    if file.name != "check_ids.py"
    for node in ast.walk(ast.parse(file.read_text()))
]


def test_every_reported_id_is_listed():
    calls = [
        node for node in NODES if isinstance(node, ast.Call) and getattr(node.func, "id", "") in POSITIONS
    ]
    arguments = [word for call in calls for word in call.args[POSITIONS[call.func.id] :][:1]]
    reported = {word.value for word in arguments if isinstance(word, ast.Constant)}
    assert len(reported) > 80
    assert reported - IDS == set()


def test_every_listed_id_is_in_use():
    nouns = [each.noun.replace(" ", "-") for each in vars(cloud).values() if isinstance(each, cloud.Listing)]
    composed = {f"{fault}-{noun}" for fault in ("unknown", "ambiguous") for noun in nouns}
    written = {node.value for node in NODES if isinstance(node, ast.Constant)}
    assert IDS - written - composed == {"unknown-check"}


def test_a_mistyped_id_is_a_warning_with_a_suggestion():
    (problem,) = problems(kubespray(accept=["legacy", "evn-etcd"]))
    assert (problem.severity, problem.check, problem.fix) == (
        "warning",
        "unknown-check",
        'did you mean "even-etcd"?',
    )
    assert problem.place.key == "accept[1]"
