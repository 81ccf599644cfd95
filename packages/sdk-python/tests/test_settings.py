import json

import httpx2
import pytest

from kindgi.client import Kindgi, KindgiConfigWarning


@pytest.fixture
def rc_file(tmp_path, monkeypatch):
    for name in ("KINDGI_API_URL", "KINDGI_API_TOKEN", "KINDGI_ENV", "NODE_ENV"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    return tmp_path / ".kindgirc.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_dev_servers_file_is_read_however_an_editor_saved_it(rc_file, encoding):
    rc_file.write_text(json.dumps({"apiUrl": "http://127.0.0.1:4000/", "token": "t"}), encoding=encoding)
    with pytest.warns(KindgiConfigWarning) as warnings, Kindgi() as client:
        assert client.base_url == "http://127.0.0.1:4000"
    assert warnings[0].filename == __file__


@pytest.mark.parametrize("content", ["", "[]", '{"apiUrl": "http://127.0.0.1"}'])
def test_a_broken_file_is_named(rc_file, content):
    rc_file.write_text(content)
    with pytest.raises(ValueError, match=r"\.kindgirc\.json must be"):
        Kindgi()
    Kindgi("http://127.0.0.1", token="needs no file").close()


def test_another_token_for_the_dev_servers_url_warns(rc_file):
    rc_file.write_text(json.dumps({"apiUrl": "http://127.0.0.1:4000", "token": "new"}))
    Kindgi("http://127.0.0.1:4000", token="new").close()
    Kindgi("http://127.0.0.1:4001", token="old").close()
    with pytest.warns(KindgiConfigWarning, match="stale"):
        Kindgi("http://127.0.0.1:4000", token="old").close()


def test_a_url_without_a_scheme_is_refused_at_once():
    with pytest.raises(ValueError, match="must start with http"):
        Kindgi("127.0.0.1:4000", token="t")


def test_a_mangled_token_is_refused_and_not_quoted():
    with pytest.raises(ValueError, match="token") as caught:
        Kindgi("http://127.0.0.1", token="kgi_bt_se\ncret")
    assert "kgi_bt" not in str(caught.value)


def test_a_given_http_client_stays_open():
    with httpx2.Client() as http:
        Kindgi("http://127.0.0.1", token="t", http_client=http).close()
        assert not http.is_closed
