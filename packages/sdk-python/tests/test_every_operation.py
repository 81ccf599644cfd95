"""Calls each operation of the contract on the mock, which refuses a request that does not fit."""

import json
import keyword
import re
from datetime import datetime
from functools import reduce

import httpx2
import pytest
from support import ROOT

from kindgi.client import models

CONTRACT = json.loads((ROOT / "packages/mock-server/generated/openapi.json").read_bytes())
OPERATIONS = [
    pytest.param(method.upper(), path, operation, id=operation["operationId"])
    for path, methods in CONTRACT["paths"].items()
    for method, operation in methods.items()
]
TEXTS = {
    "uuid": "7a1d3e52-90bc-4e08-8f6a-51c2b7e9d034",
    "date-time": "2027-01-04T09:15:02Z",
    "binary": b"bytes",
}
TEXTS |= {"uri": "https://example.com/hook", "date": "2027-01-04"}
PATTERNED_TEXTS = ["text", "1.0.0", "0" * 64, "key=value", "text/plain", "/pointer", TEXTS["uri"]]


def text_matching(pattern):
    fitting = [text for text in PATTERNED_TEXTS if re.search(pattern, text)]
    assert fitting, f"Give the schema `examples`, or add a text that matches {pattern} to PATTERNED_TEXTS."
    return fitting[0]


def resolved(node):
    while "$ref" in node:
        node = reduce(dict.get, node["$ref"].split("/")[1:], CONTRACT)
    return node


def python_name(wire_name):
    name = re.sub(r"\W|(?<=[a-z\d])(?=[A-Z])", "_", wire_name).lower()
    return f"{name}_" if keyword.iskeyword(name) else name


def sample(schema):
    """A value that fits the schema, with every field that it may have."""
    schema = resolved(schema)
    if choices := schema.get("enum") or schema.get("examples") or ("const" in schema and [schema["const"]]):
        # The first of an enum is the usual one, to which an `if` may tie more rules.
        return choices[-1]
    if "allOf" in schema:
        return {name: value for part in schema["allOf"] for name, value in sample(part).items()}
    kind = schema.get("type")
    match kind[0] if isinstance(kind, list) else kind:
        case "object":
            fields = list(schema.get("properties", {}).items())[: schema.get("maxProperties")]
            return {name: sample(field) for name, field in fields}
        case "array":
            return [sample(schema.get("items", {}))] * schema.get("minItems", 1)
        case "integer" | "number":
            return min(max(schema.get("minimum", 1), 1), schema.get("maximum", 2**31))
        case "boolean":
            return True
        case "string":
            text = TEXTS.get(schema.get("format")) or text_matching(schema.get("pattern", ""))
            return text.ljust(schema.get("minLength", 0))
    return sample(schema["oneOf"][0]) if "oneOf" in schema else {"any": ["JSON", None]}


def with_parsed_times(value):
    if isinstance(value, dict):
        return {name: with_parsed_times(field) for name, field in value.items()}
    if isinstance(value, list):
        return [with_parsed_times(item) for item in value]
    is_time = isinstance(value, str) and re.fullmatch(r"[\d-]{10}T[\d:.]+Z", value)
    return datetime.fromisoformat(value) if is_time else value


@pytest.fixture
def exchanges(monkeypatch):
    """The responses that either client gets."""
    responses = []
    original = httpx2.Response.__init__

    def note(self, *args, **kwargs):
        original(self, *args, **kwargs)
        responses.append(self)

    monkeypatch.setattr(httpx2.Response, "__init__", note)
    return responses


@pytest.mark.parametrize(("method", "path", "operation"), OPERATIONS)
def test_operation_sends_all_its_arguments_and_keeps_all_of_the_answer(
    method, path, operation, flavour, mock_url, exchanges
):
    given = {"path": {}, "query": {}, "header": {}}
    for parameter in map(resolved, operation.get("parameters", [])):
        if parameter["in"] != "header" or parameter.get("required"):
            given[parameter["in"]][parameter["name"]] = sample(parameter["schema"])
    media_type, content = next(iter(operation.get("requestBody", {}).get("content", {"": {}}).items()))
    is_structured = media_type in ("application/json", "multipart/form-data") and "$ref" in content["schema"]
    body = sample(content["schema"]) if is_structured else {}
    whole_body = [] if body or not media_type else [{} if is_structured else b"{}"]
    keywords = {python_name(name): value for name, value in (body | given["query"]).items()}

    client = flavour.client(mock_url, token="mock", max_retries=0)
    call = reduce(getattr, map(python_name, operation["operationId"].split(".")), client)
    answer = flavour.result(call(*given["path"].values(), *whole_body, **keywords, headers=given["header"]))

    request = exchanges[-1].request
    assert (request.method, request.url.path) == (method, path.format(**given["path"]))
    assert set(request.url.params) == {name for name, value in given["query"].items() if value != {}}
    if is_structured and media_type == "application/json":
        assert json.loads(request.content) == body
    documented = next(iter(next(iter(operation["responses"].values()))["content"].values()))
    if hasattr(answer, "to_wire"):
        example = documented.get("example") or resolved(next(iter(documented["examples"].values())))["value"]
        assert with_parsed_times(answer.to_wire()) == with_parsed_times(example)
        assert not answer.model_extra
    else:
        assert flavour.items(answer)


def test_every_schema_has_a_model():
    assert {name for name in dir(models) if getattr(models, name)} == set(CONTRACT["components"]["schemas"])
