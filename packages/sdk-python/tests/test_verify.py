import json
from base64 import b64decode, b64encode

import pytest
from cryptography.hazmat.primitives.asymmetric import ec, ed25519
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat
from hypothesis import given
from hypothesis import strategies as st
from support import dev_server

from kindgi.client import Kindgi, verify_signed_export

KEYS = {
    "ed25519": ed25519.Ed25519PrivateKey.generate,
    "p256": lambda: ec.generate_private_key(ec.SECP256R1()),
}


def public_pem(key):
    return key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo).decode()


@pytest.fixture(scope="module", params=KEYS)
def signed(request, tmp_path_factory):
    """An export as a file holds it, and the public keys, from a server that signs with this kind of key."""
    pem = KEYS[request.param]().private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    with (
        dev_server(
            tmp_path_factory.mktemp("signer"), KINDGI_EXPORT_SIGNING_KEY=b64encode(pem).decode()
        ) as dev,
        Kindgi(**dev) as kindgi,
    ):
        bundle = kindgi.compliance.evidence.export()
        return json.loads(json.dumps(bundle.to_wire())), kindgi.export_signing_keys.list().data


def test_the_servers_export_is_valid(signed):
    bundle, keys = signed
    for trusted in (keys, keys[0].public_key_pem, [*(public_pem(make()) for make in KEYS.values()), *keys]):
        result = verify_signed_export(bundle, trusted_keys=trusted)
        assert (result.valid, result.checked_against, result.issues) == (True, "trusted-keys", [])
        assert result.body["recordCount"] == len(result.body["records"])
    assert verify_signed_export(bundle).checked_against == "its-own-key"


def test_a_key_that_is_not_trusted_is_refused(signed):
    assert verify_signed_export(signed[0])
    assert not verify_signed_export(signed[0], trusted_keys=[public_pem(make()) for make in KEYS.values()])
    assert not verify_signed_export(signed[0], trusted_keys=[])


@given(field=st.sampled_from(["bundle", "signature"]), position=st.integers(0), bit=st.integers(0, 7))
def test_any_changed_bit_is_found(signed, field, position, bit):
    content = bytearray(b64decode(signed[0][field]))
    content[position % len(content)] ^= 1 << bit
    result = verify_signed_export({**signed[0], field: b64encode(content).decode()})
    assert (result.valid, result.body) == (False, None)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("exportedAt", "2020-01-01T00:00:00Z"),
        ("tenantId", "another"),
        ("bundleSchemaVersion", "9.0.0"),
        ("kind", "erasure-receipt"),
        ("canonicalization", "none"),
        ("algorithm", "none"),
        ("publicKey", "not a key"),
        ("signature", "%%"),
        ("bundle", None),
    ],
)
def test_a_changed_envelope_is_named(signed, field, value):
    result = verify_signed_export({**signed[0], field: value})
    assert not result
    assert field in result.issues[0]


def test_a_trusted_keys_id_must_be_the_stated_one(signed):
    result = verify_signed_export({**signed[0], "signingKeyId": "another"}, trusted_keys=signed[1])
    assert "signingKeyId" in result.issues[0]


def test_a_file_of_several_trusted_keys_is_read_as_windows_saves_it(signed):
    pems = public_pem(KEYS["p256"]()) + signed[1][0].public_key_pem
    assert verify_signed_export(signed[0], trusted_keys="\ufeff" + pems.replace("\n", "\r\n"))


def test_a_broken_trusted_key_is_named(signed):
    assert "Trusted key 2" in verify_signed_export(signed[0], trusted_keys=[*signed[1], "no key"]).issues[0]


def test_an_erasures_receipt_is_valid(kindgi):
    erasure = kindgi.memory.wait_for_erasure(kindgi.memory.create_erasure(conversation_id="none").id)
    receipt = kindgi.memory.get_erasure_receipt(erasure.id)
    result = verify_signed_export(receipt, trusted_keys=kindgi.export_signing_keys.list().data)
    assert erasure.id in json.dumps(result.body)
