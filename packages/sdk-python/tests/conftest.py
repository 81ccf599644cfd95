from contextlib import closing
from uuid import uuid4

import httpx2
import pytest
from hypothesis import settings
from support import Async, Blocking, dev_server, node_server

from kindgi.client import Kindgi

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(params=[Blocking, Async], ids=["blocking", "async"])
def flavour(request):
    with closing(request.param()) as chosen:
        yield chosen


@pytest.fixture(scope="session")
def case_server():
    with node_server("--import", "tsx", "packages/transport-cases/src/main.ts") as url:
        yield url


@pytest.fixture(scope="session")
def mock_url():
    with node_server("packages/mock-server/bin/kindgi-mock.js", "--port", "0") as url:
        yield url


@pytest.fixture(scope="session")
def dev_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("dev")


@pytest.fixture(scope="session")
def dev(dev_folder):
    with dev_server(dev_folder) as arguments:
        yield arguments


@pytest.fixture
def tenant(dev):
    """The arguments of a client of a new tenant on the real server."""
    with Kindgi(**dev) as owner:
        return {**dev, "token": owner.tenants.create(name=str(uuid4())).token}


@pytest.fixture
def variables(tenant):
    return {"KINDGI_API_URL": tenant["base_url"], "KINDGI_API_TOKEN": tenant["token"]}


@pytest.fixture
def kindgi(tenant):
    with Kindgi(**tenant) as client:
        yield client


@pytest.fixture(scope="session")
def answered_by():
    """Makes a client whose requests go to a function."""

    def make(handler, **arguments):
        http = httpx2.Client(transport=httpx2.MockTransport(handler))
        return Kindgi(**{"base_url": "http://127.0.0.1", "token": "test", **arguments}, http_client=http)

    return make
