"""Schemathesis hooks that aim valid requests at records that exist, so that they get past 400 and 404."""

import atexit
import hmac
import json
from itertools import count
from typing import Any

import schemathesis
from real_records import MAKERS, call, finished_run, judged_run, trigger

turns = count()
tried: set[str] = set()
succeeded: set[str] = set()

# A body has one field of each pair, which its schema does not say. With neither, it gets the first.
ONE_OF = {
    "runs.begin": ("agent", "flow", "support"),
    "evalSuites.fromJudgments": ("agentId", "flowId", "judged"),
    "evalSuites.run": ("agentRef", "flowRef", {"agentId": "judged"}),
    "evalRuns.record": ("score", "error", 1),
    "conversations.recall": ("query", "embedding", "words"),
    "memory.retrieve": ("query", "embedding", "words"),
}
OPTIONAL_IDS = {
    "tenantId",
    "projectId",
    "conversationId",
    "derivedFrom",
    "evalRunId",
    "judgeClassId",
    "expectVersion",
    "suiteVersion",
    "cursor",
}
RUN_IDS = {"runId", "ownerRunId", "parentRunId", "replayOf"}


def operation_of(case: schemathesis.Case) -> str:
    return str(case.operation.definition.raw["operationId"])


def is_selector(body: dict[str, Any]) -> bool:
    return list(body) == ["conversationId"]


def with_real_ids(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return {
        key: finished_run()["runId"] if key in RUN_IDS else with_real_ids(item)
        for key, item in value.items()
        if key not in OPTIONAL_IDS
    }


def listed_id(case: schemathesis.Case, name: str) -> Any:
    """An id from the list that is at the path before it."""
    if name == "projectId":
        return "default"
    if name in ("domain", "endpointId"):
        return case.path_parameters[name]
    path = case.operation.path.removeprefix("/v1")
    records = call(path[: path.index(f"/{{{name}}}")].format(**case.path_parameters))["data"]
    record = records[next(turns) % len(records)] if records else {}
    return record.get(name, record.get("id", case.path_parameters[name]))


def aim_path(case: schemathesis.Case) -> None:
    names = sorted(case.path_parameters, key=lambda name: case.operation.path.index(f"{{{name}}}"))
    make = next((make for start, make in MAKERS.items() if operation_of(case).startswith(start)), None)
    made = make() if make else {}
    for name in names:
        case.path_parameters[name] = made.get(name) or listed_id(case, name)
    # A made-up version beside a real id would find nothing.
    if "id" in made:
        for given in (case.query, case.body):
            if isinstance(given, dict):
                given.pop("version", None)


def aim_body(case: schemathesis.Case) -> None:
    operation = operation_of(case)
    case.body = with_real_ids(case.body)
    holders = [case.body]
    if operation == "evalRuns.record":
        holders = case.body["results"] = [{**one, "caseId": judged_run()} for one in case.body["results"][:1]]
    if operation in ONE_OF:
        first, second, value = ONE_OF[operation]
        for holder in holders:
            if first in holder or second not in holder:
                holder.setdefault(first, value)
                holder.pop(second, None)


def sign(case: schemathesis.Case) -> None:
    signature = hmac.new(trigger()["secret"].encode(), json.dumps(case.body).encode(), "sha256")
    case.headers["X-Kindgi-Signature"] = signature.hexdigest()


@schemathesis.hook
def before_call(context: Any, case: schemathesis.Case, kwargs: Any) -> None:
    # One in five stays as it was made.
    if not case.meta or not case.meta.generation.mode.is_positive or next(turns) % 5 == 0:
        return
    # The stateful phase takes its ids from earlier answers.
    if case.path_parameters and case.meta.phase.name != "stateful":
        aim_path(case)
    if case.query:
        case.query.pop("cursor", None)
    if operation_of(case) == "webhooks.deliver":
        sign(case)
    elif isinstance(case.body, dict) and not is_selector(case.body):
        aim_body(case)


@schemathesis.hook
def after_call(context: Any, case: schemathesis.Case, response: Any) -> None:
    tried.add(operation_of(case))
    if response.status_code < 300:
        succeeded.add(operation_of(case))


@atexit.register
def report_refused() -> None:
    print(f"{len(succeeded)} of {len(tried)} operations succeeded at least once.", *sorted(tried - succeeded))
