"""Schemathesis hooks that aim valid requests at records that exist, so that they get past 400 and 404."""

import os
from itertools import count
from typing import Any

import requests
import schemathesis

session = requests.Session()
session.headers["Authorization"] = f"Bearer {os.environ['KINDGI_API_TOKEN']}"
turns = count()

# A body gives one field of each group, which its schema does not say.
ONE_OF = {
    "runs.begin": ("agent", "flow"),
    "evalSuites.fromJudgments": ("agentId", "flowId"),
    "evalSuites.run": ("agentRef", "flowRef"),
    "conversations.recall": ("query", "embedding"),
}
OPTIONAL_IDS = {
    "tenantId",
    "projectId",
    "conversationId",
    "derivedFrom",
    "evalRunId",
    "judgeClassId",
    "expectVersion",
}
RUN_IDS = {"runId", "ownerRunId", "parentRunId", "replayOf"}


def call(path: str, body: Any = None) -> Any:
    return session.request(
        "GET" if body is None else "POST", os.environ["KINDGI_API_URL"] + path, json=body
    ).json()


def new_run(then: str | None = None, body: Any = None) -> str:
    run_id: str = call("/v1/runs/begin", {"agent": "support", "input": {}})["id"]
    if then:
        call(f"/v1/runs/{run_id}/{then}", body)
    return run_id


def with_real_ids(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return {
        key: new_run("end", {"status": "completed", "output": {}}) if key in RUN_IDS else with_real_ids(item)
        for key, item in value.items()
        if key not in OPTIONAL_IDS
    }


def real_parameter(case: schemathesis.Case, name: str) -> Any:
    """An id from the list that is at the path before it."""
    path = case.operation.path
    if name == "projectId":
        return "default"
    if path.startswith("/v1/runs/") and case.method == "POST":
        return new_run("suspend", {}) if path.endswith("resume") else new_run()
    before = path[: path.index(f"/{{{name}}}")].format(**case.path_parameters)
    records = call("/v1/eval-runs" if name == "suiteId" else before).get("data")
    record = records[next(turns) % len(records)] if records else {}
    return record.get(name, record.get("id", case.path_parameters[name]))


@schemathesis.hook
def before_call(context: Any, case: schemathesis.Case, kwargs: Any) -> None:
    operation = case.operation.definition.raw["operationId"]
    if operation == "tokens.revoke":
        # Left to itself, it would revoke its own key, and see only 401 from then on.
        case.path_parameters["tokenId"] = call("/v1/tokens", {})["tokenId"]
    elif case.meta and case.meta.generation.mode.is_positive and next(turns) % 5:
        for name in sorted(
            case.path_parameters or {}, key=lambda name: case.operation.path.index(f"{{{name}}}")
        ):
            case.path_parameters[name] = real_parameter(case, name)
        if isinstance(case.body, dict) and operation != "memory.createErasure":
            case.body = with_real_ids(case.body)
            first, second = ONE_OF.get(operation, (None, None))
            if first in case.body:
                case.body.pop(second, None)
