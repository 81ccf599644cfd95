import json
import warnings
from contextlib import nullcontext
from uuid import uuid4

import httpx2
import pytest
from support import ROOT

from kindgi.client import InvalidRequestError, KindgiApiError, KindgiConfigWarning

CASES = json.loads((ROOT / "packages/transport-cases/cases.json").read_bytes())
PLAIN = next(case for case in CASES["calls"] if case["id"] == "plain")
ERROR_FIELDS = {
    "serverCode": "server_code",
    "requestId": "request_id",
    "retryAfterSeconds": "retry_after_seconds",
}


def seen(base_url):
    return httpx2.get(base_url.replace("/play/", "/seen/"), verify=False).json()


def make_call(flavour, client, call):
    memory = client.memory
    match call["operation"]:
        case "memory.getErasure":
            return flavour.result(memory.get_erasure(call["id"]))
        case "memory.createErasure":
            return flavour.result(
                memory.create_erasure(call["body"], idempotency_key=call.get("idempotencyKey"))
            )
        case "memory.retrieve":
            return flavour.result(memory.retrieve(call["body"]))
        case "memory.listErasures":
            return flavour.pages(memory.list_erasures, **call["query"])
    pytest.fail(f"This runner does not know {call['operation']}.")


@pytest.mark.parametrize("case", CASES["calls"], ids=lambda case: case["id"])
def test_call(case, flavour, case_server):
    base_url = f"{case_server}/play/{case['id']}/{uuid4()}"
    given = case.get("client", {})
    arguments = {"max_retries": given["maxRetries"]} if "maxRetries" in given else {}
    arguments |= {"timeout": given["timeoutMs"] / 1000} if "timeoutMs" in given else {}
    client = flavour.client(base_url + given.get("urlSuffix", ""), token="kgi_bt_test", **arguments)

    if "returns" in case:
        value = make_call(flavour, client, case["call"]).to_wire()
        assert {name: value[name] for name in case["returns"]} == case["returns"]
    elif "yields" in case:
        assert [item.id for item in make_call(flavour, client, case["call"])] == case["yields"]
    else:
        with pytest.raises(InvalidRequestError if "refuses" in case else KindgiApiError) as caught:
            make_call(flavour, client, case["call"])
        expected = dict(case.get("throws", {}))
        assert expected.pop("messageHas", "") in str(caught.value)
        assert {name: getattr(caught.value, ERROR_FIELDS.get(name, name)) for name in expected} == expected
    assert seen(base_url)["problems"] == []


@pytest.mark.parametrize("case", CASES["settings"], ids=lambda case: case["name"])
def test_settings(case, flavour, case_server, tmp_path, monkeypatch):
    urls = {name: f"{case_server}/play/plain/{uuid4()}" for name in "AB"}

    def filled(part):
        return {name: urls.get(value, value) for name, value in case.get(part, {}).items()}

    for name in ("KINDGI_API_URL", "KINDGI_API_TOKEN", "KINDGI_ENV", "NODE_ENV"):
        monkeypatch.delenv(name, raising=False)
    for name, value in filled("env").items():
        monkeypatch.setenv(name, value)
    if "file" in case:
        (tmp_path / ".kindgirc.json").write_text(json.dumps(filled("file")))
    (tmp_path / "app").mkdir()
    monkeypatch.chdir(tmp_path / "app")

    refusal = pytest.raises(ValueError, match="KINDGI_API_") if "refuses" in case else nullcontext()
    with refusal, warnings.catch_warnings(action="ignore", category=KindgiConfigWarning):
        client = flavour.client(filled("arguments").get("apiUrl"), token=filled("arguments").get("token"))
        make_call(flavour, client, PLAIN["call"])

    sends = filled("sends")
    for url in urls.values():
        tokens = [request["headers"]["authorization"] for request in seen(url)["requests"]]
        assert tokens == ([f"Bearer {sends['token']}"] if url == sends.get("apiUrl") else [])
