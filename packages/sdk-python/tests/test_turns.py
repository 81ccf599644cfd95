import asyncio
import time

import httpx2
import pytest

from kindgi.client import (
    AsyncKindgi,
    ConflictError,
    InvalidRequestError,
    Kindgi,
    NetworkError,
    models,
    paginate,
)

BEGIN = {"agent": "shop.support", "input": "Hello", "participant_id": "customer-204"}


def step(payload):
    return {"type": "journal", "kind": "step", "payload": payload}


def steps(kindgi, turn):
    journal = paginate(kindgi.runs.journal, turn.run.id, limit=100)
    return [entry.payload for entry in journal if entry.kind == "step"]


def until(condition):
    for _ in range(1000):
        if condition():
            return
        time.sleep(0.02)
    pytest.fail("It never happened.")


def test_a_usual_turn_is_two_requests(tenant, kindgi):
    paths = []
    hooks = {"request": [lambda request: paths.append(request.url.path.rsplit("/", 1)[1])]}
    with httpx2.Client(event_hooks=hooks) as http:
        with Kindgi(**tenant, http_client=http).runs.turn(**BEGIN, heartbeat_seconds=60) as turn:
            turn.record(models.MessageRecord(role="user", content="Hello"))
            turn.output = "Hi"
    run = kindgi.runs.get(turn.run.id)
    assert (paths, run.status, run.output) == (["begin", "end"], "completed", "Hi")
    assert [message.content for message in kindgi.conversations.messages(turn.conversation_id).data] == [
        "Hello"
    ]
    with pytest.raises(RuntimeError, match="is over"):
        turn.record(step(1))


def test_many_records_are_stored_once_in_order_and_as_they_were(kindgi):
    with kindgi.runs.turn(**BEGIN, heartbeat_seconds=0.01) as turn:
        state = {}
        for state["count"] in range(2100):
            turn.record(step(state))
    assert steps(kindgi, turn) == [{"count": count} for count in range(2100)]


def test_records_larger_than_one_request_are_split(kindgi):
    with kindgi.runs.turn(**BEGIN, heartbeat_seconds=60) as turn:
        turn.record(*[step("x" * 1_000_000)] * 11)
    assert len(steps(kindgi, turn)) == 11


def test_a_batch_whose_answer_was_lost_is_not_stored_twice(tenant, kindgi):
    losses = [httpx2.ReadError("reset")]

    def lose_one(response):
        if response.url.path.endswith("/records") and losses:
            raise losses.pop()

    with httpx2.Client(event_hooks={"response": [lose_one]}) as http:
        with Kindgi(**tenant, max_retries=0, http_client=http).runs.turn(
            **BEGIN, heartbeat_seconds=60
        ) as turn:
            turn.record(step(1))
            with pytest.raises(NetworkError):
                turn.flush()
            turn.record(step(2))
    assert steps(kindgi, turn) == [1, 2]


@pytest.mark.parametrize("message", ["The model is down", "Unwritable \ud800"], ids=["plain", "unwritable"])
def test_an_exception_fails_the_run_and_keeps_its_records(kindgi, message):
    with pytest.raises(LookupError), kindgi.runs.turn(**BEGIN) as turn:
        turn.record(step(1))
        raise LookupError(message)
    run = kindgi.runs.get(turn.run.id)
    assert (run.status, steps(kindgi, turn)) == ("failed", [1])
    assert (run.failure_message == message) == message.isascii()


def test_an_output_that_is_not_json_fails_the_run_and_keeps_its_records(kindgi):
    with pytest.raises(InvalidRequestError), kindgi.runs.turn(**BEGIN) as turn:
        turn.record(step(1))
        turn.output = object()
    assert (kindgi.runs.get(turn.run.id).status, steps(kindgi, turn)) == ("failed", [1])


def test_a_bad_record_is_refused_where_it_is_made(kindgi):
    with kindgi.runs.turn(**BEGIN) as turn, pytest.raises(InvalidRequestError, match="role"):
        turn.record({"type": "message"})


def test_the_heartbeat_notices_a_cancellation(kindgi):
    with pytest.raises(ConflictError), kindgi.runs.turn(**BEGIN, heartbeat_seconds=0.02) as turn:
        kindgi.runs.cancel(turn.run.id)
        until(lambda: turn.stopped)
    assert kindgi.runs.get(turn.run.id).status == "cancelled"


def test_a_suspended_turn_goes_on_after_its_approval(kindgi):
    approval = {"subject_kind": "refund", "title": "Refund", "subject_ref": {"order": 5512}}
    with kindgi.runs.turn(**BEGIN) as turn:
        turn.record(step(1))
        paused = turn.suspend(state={"step": 2}, approval=approval)
    with pytest.raises(ConflictError), kindgi.runs.resume_turn(turn.run.id):
        pass
    kindgi.approvals.complete(paused.approval_id, decision="approve")

    with kindgi.runs.resume_turn(turn.run.id) as resumed:
        resumed.output = [resumed.run.state, resumed.run.decision.decision]
        fact_id = resumed.remember("Prefers refunds to vouchers.")

    assert (kindgi.runs.get(turn.run.id).output, steps(kindgi, turn)) == ([{"step": 2}, "approve"], [1])
    assert kindgi.memory.get_fact(fact_id).scope.participant_id == "customer-204"


def test_nothing_is_remembered_for_nobody(kindgi):
    with (
        kindgi.runs.turn(flow="import", input=None) as turn,
        pytest.raises(InvalidRequestError, match="nobody"),
    ):
        turn.remember("Likes tea.")


def test_an_async_turn_stores_in_the_background_and_fails_when_its_task_is_cancelled(tenant, kindgi):
    turns = []

    async def work():
        async with AsyncKindgi(**tenant) as client, client.runs.turn(**BEGIN, heartbeat_seconds=0.02) as turn:
            turn.record(step(1))
            turns.append(turn)
            await asyncio.Future()

    async def main():
        task = asyncio.create_task(work())
        await asyncio.to_thread(until, lambda: turns and steps(kindgi, turns[0]) == [1])
        task.cancel()
        await asyncio.wait([task])
        return task.cancelled()

    assert asyncio.run(main())
    assert kindgi.runs.get(turns[0].run.id).status == "failed"
