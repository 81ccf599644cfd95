"""Records for Schemathesis to aim at. Each maker gives the path parameters of one in the state that an operation needs."""

import os
from collections.abc import Callable
from functools import cache
from itertools import count
from typing import Any

import requests

Parameters = dict[str, str]

session = requests.Session()
session.headers["Authorization"] = f"Bearer {os.environ['KINDGI_API_TOKEN']}"
numbers = count()


def call(path: str, body: Any = None) -> Any:
    response = session.request(
        "GET" if body is None else "POST", f"{os.environ['KINDGI_API_URL']}/v1{path}", json=body
    )
    response.raise_for_status()
    return response.json()


def new_name() -> str:
    return f"made-up-{next(numbers)}"


def run(then: str | None = None, body: Any = None, agent: str = "support") -> Parameters:
    run_id: str = call("/runs/begin", {"agent": agent, "input": {}})["id"]
    if then:
        call(f"/runs/{run_id}/{then}", body)
    return {"runId": run_id}


def finished_run(agent: str = "support") -> Parameters:
    provenance = {"type": "provenance", "dag": {"nodes": [], "edges": []}}
    return run(
        "end", {"status": "completed", "output": {"response": "words"}, "records": [provenance]}, agent
    )


@cache
def judged_run() -> str:
    """The one case of every test set. Its agent is `judged`."""
    run_id = finished_run("judged")["runId"]
    call("/judgments", {"runId": run_id, "item": {"key": "answer", "pointer": "/response"}, "verdict": "no"})
    return run_id


def test_set() -> Parameters:
    judged_run()
    suite_id = new_name()
    call(f"/eval-suites/{suite_id}/versions/from-judgments", {"version": "1", "agentId": "judged"})
    return {"suiteId": suite_id, "version": "1"}


def comparison() -> Parameters:
    started = call(f"/eval-suites/{test_set()['suiteId']}/runs", {"agentRef": {"agentId": "judged"}})
    return {"runId": started["runId"]}


def fact_in_review() -> Parameters:
    fact = {"type": "note", "scope": {}, "content": "words"}
    source = call("/memory/facts", fact)["id"]
    call("/memory/facts", {**fact, "derivedFrom": [source]})
    call(f"/memory/erasures/{call('/memory/erasures', {'factId': source})['id']}?waitSeconds=20")
    return {"approvalId": call("/approvals?status=pending&subjectKind=memory-fact")["data"][0]["id"]}


@cache
def judging_rule() -> None:
    call("/projects/default/judging-rules", {"name": "Queued", "when": {"agentIds": ["queued"]}})


def queued_run() -> Parameters:
    judging_rule()
    return finished_run("queued")


def judge_class() -> Parameters:
    made = call("/judge-classes", {"scope": {"kind": "tenant"}, "name": new_name(), "weight": 1})
    return {"judgeClassId": made["id"]}


def policy() -> Parameters:
    made: Parameters = call("/policies", {"id": new_name(), "version": "1.0.0", "kind": "hitl", "spec": {}})
    return made


def entry(deleted: bool = False) -> Parameters:
    name = call("/registry/agent", {"id": new_name(), "spec": {}})["id"]
    if deleted:
        call(f"/registry/agent/{name}/unregister", {})
    return {"domain": "agent", "id": name}


@cache
def trigger() -> Any:
    return call("/webhooks", {"flowId": "order", "flowVersion": "1"})


def hook() -> Parameters:
    *_, tenant_id, webhook_id = trigger()["path"].split("/")
    return {"tenantId": tenant_id, "webhookId": webhook_id}


# By operation id, or the start of one. The first that fits is used.
MAKERS: dict[str, Callable[[], Parameters]] = {
    "approvals.fact": fact_in_review,
    "evalRuns.": comparison,
    "evalSuites.": test_set,
    "judgeClasses.": judge_class,
    "judgingQueue.dismiss": queued_run,
    "policies.": policy,
    "proposals.": test_set,
    "provenance.": finished_run,
    "registry.get": entry,
    "registry.reinstate": lambda: entry(deleted=True),
    "registry.unregister": entry,
    "runs.resume": lambda: run("suspend", {}),
    "runs.": run,
    "tokens.": lambda: {"tokenId": call("/tokens", {})["tokenId"]},
    "webhooks.deliver": hook,
}
