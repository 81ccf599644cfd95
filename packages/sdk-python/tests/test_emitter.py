import json
import shutil
import sys

import pytest
from support import PACKAGE, ROOT, run

PROGRAM = """
import json, httpx2
from kindgi.client import Kindgi, models

answers = []
def echo(request):
    return answers.pop() if answers else httpx2.Response(200, content=request.content)
http = httpx2.Client(transport=httpx2.MockTransport(echo))
odd = Kindgi("http://127.0.0.1", token="t", http_client=http).odd

wire = dict.fromkeys(["class", "json", "list", "self", "snakeCase", "HTTPStatus", "2fa"], "text")
wire |= {"snake_case": "other", "cleared": None, "inline": {"a": "b"}, "either": 5, "loop": [[]]}
assert odd.import_("i", wire).to_wire() == wire
named = odd.import_("i", class_="c", id_="d", timeout_="t", cleared=None)
assert named.to_wire() == {"class": "c", "id": "d", "timeout": "t", "cleared": None}

tree = models.Branch(children=[{"node_kind": "leaf", "value": None}])
wire = {"nodeKind": "Branch", "children": [{"nodeKind": "leaf", "value": None}]}
assert tree.to_wire() == wire
answers.append(httpx2.Response(200, json=[wire]))
assert odd.trees.plant("i", tree) == [tree]

answers.append(httpx2.Response(204))
assert odd.trees_("i", {}) is None
assert odd.raw("i", '{"nodeKind": "leaf", "value": 1}').value == 1
print("done")
"""


@pytest.fixture(scope="module")
def awkward_package(tmp_path_factory):
    root = tmp_path_factory.mktemp("awkward")
    package = root / PACKAGE.relative_to(ROOT)
    shutil.copytree(PACKAGE, package, ignore=shutil.ignore_patterns(".*", "tests", "generated"))
    files = json.loads(run("node", "--import", "tsx", PACKAGE / "tests/awkward_contract.ts", cwd=ROOT))
    for path, source in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(source)
    return package


def test_a_client_of_awkward_shapes_works(awkward_package):
    assert run(sys.executable, "-c", PROGRAM, cwd=awkward_package / "src") == "done\n"


@pytest.mark.parametrize("command", ["ruff check", "mypy"])
def test_a_client_of_awkward_shapes_is_clean(awkward_package, command):
    assert run(sys.executable, "-m", *command.split(), "src", cwd=awkward_package).startswith(
        ("All", "Success")
    )
