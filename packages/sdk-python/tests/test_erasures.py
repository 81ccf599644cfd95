import json
from uuid import uuid4

import httpx2
import pytest

from kindgi.client import ConflictError, NotFoundError, ServerError

ERASURE = {
    "id": str(uuid4()),
    "selectorKind": "participant",
    "phase": "erase",
    "requestedBy": "user:admin",
    "matchable": True,
    "counts": {},
    "attempts": 0,
    "createdAt": "2027-01-04T09:15:02.120Z",
}


def note_about(kindgi, person):
    return kindgi.memory.write_fact(type="note", content="Likes tea", scope={"participant_id": person})


def test_erases_one_person_and_replays_the_ledger(flavour, tenant, kindgi):
    memory = flavour.client(**tenant).memory
    gone, kept = note_about(kindgi, "a_b"), note_about(kindgi, "a-b")

    started = flavour.result(memory.create_erasure(subject={"kind": "participant", "id": "a_b"}))
    progress = []
    erasure = flavour.result(memory.wait_for_erasure(started.id, on_progress=progress.append))

    assert (erasure.status, erasure.counts["memory_facts"], progress[-1]) == ("completed", 1, erasure)
    with pytest.raises(NotFoundError):
        flavour.result(memory.get_fact(gone.id))
    assert flavour.pages(memory.list_facts, limit=1) == [kept]
    ledger = flavour.result(memory.export_erasures()).data
    assert flavour.result(memory.replay_erasures(erasures=ledger)).restored == [started.id]


def test_a_hold_refuses_the_erasure_and_names_the_fact(kindgi):
    fact = note_about(kindgi, "held")
    kindgi.memory.set_fact_hold(fact.id, legal_hold=True)
    with pytest.raises(ConflictError) as caught:
        kindgi.memory.create_erasure(fact_id=fact.id)
    assert (caught.value.server_code, caught.value.details["factIds"]) == ("legal-hold", [fact.id])


def test_replays_a_ledger_longer_than_one_request_takes(kindgi):
    entry = {name: ERASURE[name] for name in ("selectorKind", "requestedBy", "createdAt")}
    ledger = [{**entry, "id": str(uuid4()), "status": "completed"} for _ in range(10_001)]
    result = kindgi.memory.replay_erasures({"erasures": ledger}, idempotency_key="after-restore")
    assert sorted(unmatched.id for unmatched in result.unmatched) == sorted(entry["id"] for entry in ledger)


def test_an_empty_ledger_replays_nothing(kindgi):
    assert kindgi.memory.replay_erasures(erasures=[]).to_wire() == {
        "replayed": [],
        "restored": [],
        "unmatched": [],
    }


def test_waiting_reports_each_change_once_and_ends_at_a_shared_flow(answered_by):
    statuses = iter(["pending", "pending", "running", "waiting-on-run"])
    client = answered_by(lambda request: httpx2.Response(200, json={**ERASURE, "status": next(statuses)}))
    progress = []
    client.memory.wait_for_erasure("e", on_progress=lambda erasure: progress.append(erasure.status))
    assert progress == ["pending", "running", "waiting-on-run"]


def test_waiting_raises_when_the_erasure_fails(answered_by):
    failed = {**ERASURE, "status": "failed", "lastError": "persistence-error"}
    client = answered_by(lambda request: httpx2.Response(200, content=json.dumps(failed)))
    with pytest.raises(ServerError, match="persistence-error") as caught:
        client.memory.wait_for_erasure("e")
    assert caught.value.server_code == "erasure-failed"


def test_waiting_gives_up_at_its_timeout_without_a_tight_loop(answered_by):
    polls = []
    running = {**ERASURE, "status": "running"}
    client = answered_by(lambda request: polls.append(request) or httpx2.Response(200, json=running))
    with pytest.raises(TimeoutError, match="still running"):
        client.memory.wait_for_erasure("e", timeout=0.3)
    assert len(polls) <= 5
