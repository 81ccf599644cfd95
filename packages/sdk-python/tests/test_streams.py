import hashlib
import io
import json
import os
import random
import time
from uuid import uuid4

import httpx2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kindgi.client import InvalidRequestError, Kindgi, NetworkError

LINES = [{"store": "memory_facts", "record": {"content": "zoë\u2028🌱\n"}}, {"done": True, "counts": {}}]
NDJSON = "".join(f"{json.dumps(line, ensure_ascii=False)}\n" for line in LINES).encode()


def test_a_file_is_uploaded_and_comes_back_in_pieces(flavour, tenant, tmp_path):
    artifacts = flavour.client(**tenant).artifacts
    content = random.Random(1).randbytes(3_000_000)
    path = tmp_path / "zoë.csv"
    path.write_bytes(content)

    with path.open("rb") as file:
        stored = flavour.result(artifacts.upload(file=file, tags={"order_id": "5512"}))
    chunks = flavour.items(flavour.result(artifacts.download(stored.blob_id)))

    assert (stored.name, stored.content_type, stored.tags) == ("zoë.csv", "text/csv", {"order_id": "5512"})
    assert stored.hash == hashlib.sha256(content).hexdigest()
    assert len(chunks) > 1
    assert b"".join(chunks) == content


def test_a_retried_upload_sends_all_of_a_file_or_a_pipe_again(tenant):
    reading, writing = os.pipe()
    os.write(writing, b"all of it")
    os.close(writing)
    answers = []

    def lose_every_other(response):
        answers.append(response.status_code)
        if len(answers) % 2:
            raise httpx2.ReadError("reset")

    with httpx2.Client(event_hooks={"response": [lose_every_other]}) as http, open(reading, "rb") as pipe:
        artifacts = Kindgi(**tenant, http_client=http).artifacts
        sizes = [artifacts.upload(file=("a.txt", file)).size for file in (io.BytesIO(b"all of it"), pipe)]
    assert (sizes, answers) == ([9, 9], [201] * 4)


@pytest.mark.parametrize("file", ["report.pdf", io.StringIO("text")], ids=["path", "text-mode"])
def test_what_is_not_a_binary_file_is_refused(kindgi, file):
    with pytest.raises(InvalidRequestError, match="binary mode"):
        kindgi.artifacts.upload(file=file)


def test_an_upload_stops_at_the_calls_timeout(kindgi):
    class Endless(io.BytesIO):
        def read(self, size=-1):
            time.sleep(0.02)
            return super().read(min(size, 1))

    with pytest.raises(NetworkError) as caught:
        kindgi.artifacts.upload(file=Endless(b"x" * 100_000), timeout=0.2)
    assert caught.value.timeout == 0.2


@pytest.mark.parametrize(
    ("case", "client_timeout", "call_timeout"),
    [("stalled-body", 0.4, None), ("dripping-body", 60, 0.4)],
)
def test_a_download_that_overruns_is_an_error(flavour, case_server, case, client_timeout, call_timeout):
    client = flavour.client(f"{case_server}/play/{case}/{uuid4()}", token="t", timeout=client_timeout)
    with pytest.raises(NetworkError) as caught:
        flavour.items(flavour.result(client.artifacts.download("a", timeout=call_timeout)))
    assert caught.value.timeout == 0.4


def test_a_download_outlasts_the_clients_timeout_while_bytes_come(case_server):
    client = Kindgi(f"{case_server}/play/dripping-body/{uuid4()}", token="t", timeout=1)
    with client, client.artifacts.download("a") as stream:
        next(stream)
        time.sleep(1.1)
        assert next(stream).isspace()
        assert next(stream).isspace()
    assert stream.response.is_closed


def test_a_download_that_is_cut_off_is_an_error(flavour, case_server):
    client = flavour.client(f"{case_server}/play/cut-body/{uuid4()}", token="t")
    with pytest.raises(NetworkError):
        flavour.items(flavour.result(client.artifacts.download("a")))


def test_exports_a_persons_data(flavour, tenant, kindgi):
    kindgi.memory.write_fact(type="note", content="Likes tea", scope={"participant_id": "p"})
    memory = flavour.client(**tenant).memory
    *records, last = flavour.items(
        flavour.result(memory.export_access(subject={"kind": "participant", "id": "p"}))
    )
    assert "Likes tea" in json.dumps(records)
    assert last["done"] is True


@given(st.lists(st.integers(0, len(NDJSON))).map(sorted))
def test_an_exports_lines_are_whole_however_it_arrives(answered_by, cuts):
    chunks = [NDJSON[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
    client = answered_by(lambda request: httpx2.Response(200, content=iter(chunks)))
    assert list(client.memory.export_access(fact_id="f")) == LINES


def test_an_export_that_ends_early_at_any_byte_is_an_error(answered_by):
    for length in range(len(NDJSON)):
        client = answered_by(lambda request, length=length: httpx2.Response(200, content=NDJSON[:length]))
        with pytest.raises(NetworkError, match="cut off"):
            list(client.memory.export_access(fact_id="f"))
