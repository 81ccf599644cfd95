import json
import pickle
from datetime import UTC, datetime
from urllib.parse import unquote

import httpx2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kindgi.client import InvalidRequestError, NotFoundError, ServerError, UnknownVariant, models

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=8,
)


@pytest.fixture(scope="module")
def request_of(answered_by):
    """The request that a call makes."""

    def capture(call, **arguments):
        requests = []
        client = answered_by(lambda request: requests.append(request) or httpx2.Response(404), **arguments)
        with pytest.raises(NotFoundError):
            call(client)
        return requests[0]

    return capture


@pytest.fixture
def offline(answered_by):
    return answered_by(lambda request: pytest.fail("Nothing should have been sent."))


@given(st.text(min_size=1).filter(lambda text: text not in (".", "..")))
def test_any_id_stays_one_segment_of_the_path(request_of, erasure_id):
    url = request_of(lambda client: client.memory.get_erasure(erasure_id)).url
    *route, segment = url.raw_path.decode().split("/")
    assert (route, unquote(segment)) == (["", "v1", "memory", "erasures"], erasure_id)


@given(JSON)
def test_an_apps_own_json_is_sent_as_it_is_with_its_nulls(request_of, value):
    state = {"snake_case": value, "camelCase": None}
    records = [models.SnapshotRecord(state=value), {"type": "snapshot", "state": state}]
    request = request_of(
        lambda client: client.runs.end("r", status="completed", output=value, records=records)
    )
    assert json.loads(request.content) == {
        "status": "completed",
        "output": value,
        "records": [{"type": "snapshot", "state": value}, {"type": "snapshot", "state": state}],
    }


@pytest.mark.parametrize(
    "scope",
    [{"participant_id": "p"}, {"participantId": "p", "threadId": None}, models.FactScope(participant_id="p")],
)
def test_a_nested_value_is_a_model_or_a_mapping_in_either_spelling(request_of, scope):
    request = request_of(lambda client: client.memory.retrieve(mode="list", scope=scope, query=None))
    assert json.loads(request.content) == {"mode": "list", "scope": {"participantId": "p"}}


@pytest.mark.parametrize(
    "body", [{"participant_id": "p"}, models.SearchConversationsBody(participant_id="p")]
)
def test_keywords_add_to_a_positional_body(request_of, body):
    request = request_of(lambda client: client.conversations.search(body, cursor="next"))
    assert json.loads(request.content) == {"participantId": "p", "cursor": "next"}


def test_times_and_booleans_in_a_query_have_their_wire_form(request_of):
    moment = datetime(2027, 1, 4, 9, 15, tzinfo=UTC)
    request = request_of(lambda client: client.compliance.evidence.list(from_=moment))
    assert dict(request.url.params) == {"from": "2027-01-04T09:15:00+00:00"}
    assert request_of(lambda client: client.runs.list(top_level=False)).url.query == b"topLevel=false"


def test_a_calls_headers_win_over_the_clients(request_of):
    request = request_of(
        lambda client: client.runs.list(headers={"X-Team": "call"}),
        default_headers={"x-team": "client", "X-App": "shop"},
    )
    assert (request.headers["x-team"], request.headers["x-app"]) == ("call", "shop")
    assert request.headers["user-agent"].startswith("kindgi-python/")


def test_a_misspelt_filter_is_refused_and_not_dropped(offline):
    with pytest.raises(TypeError, match="'agnet_id'"):
        offline.runs.list(agnet_id="shop.support")


def test_a_missing_field_is_named_and_the_words_are_not_quoted(offline):
    with pytest.raises(InvalidRequestError) as caught:
        offline.memory.write_fact(content="Lives in Leeds", type=["Lives in Leeds"])
    assert [issue.path for issue in caught.value.issues] == ["type", "scope"]
    assert "Leeds" not in str(caught.value)


@pytest.mark.parametrize("value", [object(), b"\xff", "\ud800"])
def test_a_value_that_json_cannot_hold_is_refused(offline, value):
    with pytest.raises(InvalidRequestError, match="JSON"):
        offline.runs.begin(flow="import", input=value)


def test_a_union_keeps_a_member_that_it_does_not_know():
    wire = {"records": [{"type": "journal", "kind": "step"}, {"type": "hologram", "depthMm": 3}]}
    body = models.RecordRunBody.model_validate(wire)
    assert [type(record) for record in body.records] == [models.JournalRecord, UnknownVariant]
    assert body.to_wire() == wire


def test_an_answer_of_the_wrong_shape_names_the_field(answered_by):
    client = answered_by(lambda request: httpx2.Response(200, json={"data": [{}], "hasMore": False}))
    with pytest.raises(ServerError, match="data/0/id") as caught:
        client.runs.list()
    assert caught.value.server_code == "invalid-response"


def test_an_error_crosses_processes_whole(answered_by):
    error = {"code": "policy-not-found", "message": "No.", "details": {"policyId": "p"}, "requestId": "req-1"}
    with pytest.raises(NotFoundError) as caught:
        answered_by(lambda request: httpx2.Response(404, json={"error": error})).runs.list()
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (str(copy), copy.kind, copy.id, copy.status, copy.request_id) == (
        "No.",
        "policy",
        "p",
        404,
        "req-1",
    )


@pytest.mark.parametrize("key", ["zoë", "a\r\nx-other: b", "a "])
def test_a_key_that_a_header_cannot_hold_is_refused(offline, key):
    with pytest.raises(InvalidRequestError, match="idempotency-key"):
        offline.memory.create_erasure(fact_id="f", idempotency_key=key)


def test_a_signed_event_is_sent_byte_for_byte(request_of):
    event = b'{ "total":  1.50 }'
    assert request_of(lambda client: client.webhooks.deliver("tenant", "hook", event)).content == event
