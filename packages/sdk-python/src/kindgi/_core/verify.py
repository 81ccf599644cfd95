import json
import re
from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, TypeAlias

from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric import ec, ed25519
from cryptography.hazmat.primitives.asymmetric.types import PublicKeyTypes
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import load_pem_public_key
from pydantic import ValidationError

from kindgi._core.model import problems
from kindgi.generated.models import ExportSigningKey, SignedBundle

_SIGNATURE_BYTES = 64
_Basis: TypeAlias = Literal["trusted-keys", "its-own-key"]


@dataclass(frozen=True)
class Verification:
    """True if the bundle is valid. Against `its-own-key` that shows it is whole, not who signed it."""

    valid: bool
    checked_against: _Basis
    signing_key_id: str | None = None
    """As the bundle states it. The id is not signed."""
    issues: list[str] = field(default_factory=list)
    body: dict[str, Any] | None = None
    """The signed document. None unless it is valid."""

    def __bool__(self) -> bool:
        return self.valid


class _Invalid(Exception):
    pass


def _keys_in(pem: str) -> list[PublicKeyTypes]:
    """Each public key of a PEM text. None at all if one is broken."""
    blocks = re.findall(r"-----BEGIN PUBLIC KEY-----[^-]+-----END PUBLIC KEY-----", pem)
    try:
        return [load_pem_public_key(block.encode()) for block in blocks]
    except (ValueError, UnsupportedAlgorithm):
        return []


def _decode(text: str, name: str) -> bytes:
    with suppress(ValueError):
        content = b64decode(text)
        # Decoding overlooks spaces and spare bits, so a changed character could otherwise pass.
        if b64encode(content).decode() == text:
            return content
    raise _Invalid(f"`{name}` is not base64.")


def _check_trust(key: PublicKeyTypes, key_id: str, trusted_keys: Iterable[str | ExportSigningKey]) -> None:
    ids = []
    for number, entry in enumerate(trusted_keys, 1):
        pem, known_id = (entry, key_id) if isinstance(entry, str) else (entry.public_key_pem, entry.key_id)
        if not (keys := _keys_in(pem)):
            raise _Invalid(
                f"Trusted key {number} is not PEM text that starts with -----BEGIN PUBLIC KEY-----."
            )
        if key in keys:
            ids.append(known_id)
    if not ids:
        raise _Invalid("`publicKey` is not one of the trusted keys.")
    if key_id not in ids:
        raise _Invalid("`signingKeyId` is not the id of the trusted key.")


def _check_signature(key: PublicKeyTypes, algorithm: str, signature: bytes, content: bytes) -> None:
    if len(signature) != _SIGNATURE_BYTES:
        raise _Invalid(f"`signature` is not {_SIGNATURE_BYTES} bytes.")
    try:
        match algorithm, key:
            case "ed25519", ed25519.Ed25519PublicKey() as edwards:
                edwards.verify(signature, content)
            case "ecdsa-p256-sha256", ec.EllipticCurvePublicKey(curve=ec.SECP256R1()) as p256:
                r, s = int.from_bytes(signature[:32]), int.from_bytes(signature[32:])
                p256.verify(encode_dss_signature(r, s), content, ec.ECDSA(SHA256()))
            case _:
                raise _Invalid("`algorithm` must be ed25519 or ecdsa-p256-sha256, and fit `publicKey`.")
    except InvalidSignature:
        raise _Invalid("`signature` does not match `bundle`.") from None


def _read_body(bundle: SignedBundle, content: bytes) -> dict[str, Any]:
    try:
        body: dict[str, Any] = json.loads(content)
        signed_at = datetime.fromisoformat(body["exportedAt"])
    except (ValueError, TypeError, KeyError):
        raise _Invalid("The signed bytes are not a JSON object with `exportedAt`.") from None
    # The signature does not cover the envelope, which states these.
    for name, inside, outside in (
        ("exportedAt", signed_at, bundle.exported_at),
        ("tenantId", body.get("tenantId"), bundle.tenant_id),
        ("bundleSchemaVersion", body.get("bundleSchemaVersion"), bundle.bundle_schema_version),
        ("signingKeyId", body.get("signingKeyId", bundle.signing_key_id), bundle.signing_key_id),
        ("kind", "compliance" if "records" in body else "erasure-receipt", bundle.kind),
        ("canonicalization", "sorted-key-json", bundle.canonicalization),
    ):
        if inside != outside:
            raise _Invalid(f"`{name}` does not fit the signed document.")
    return body


def verify_signed_export(
    bundle: SignedBundle | Mapping[str, Any],
    *,
    trusted_keys: Iterable[str | ExportSigningKey] | str | None = None,
) -> Verification:
    """Check an erasure receipt or a compliance export, offline.

    `trusted_keys` are public keys in PEM, or the `data` of `export_signing_keys.list()`. Without them the
    bundle is checked against the key that it carries, which anyone could have made.
    """
    against: _Basis = "its-own-key" if trusted_keys is None else "trusted-keys"
    try:
        signed = SignedBundle.model_validate(bundle)
    except ValidationError as error:
        return Verification(False, against, issues=[f"`{path}`: {fault}" for path, fault in problems(error)])
    key_id = signed.signing_key_id
    try:
        if len(keys := _keys_in(signed.public_key)) != 1:
            raise _Invalid("`publicKey` is not one public key in PEM.")
        if trusted_keys is not None:
            _check_trust(keys[0], key_id, [trusted_keys] if isinstance(trusted_keys, str) else trusted_keys)
        content = _decode(signed.bundle, "bundle")
        _check_signature(keys[0], signed.algorithm, _decode(signed.signature, "signature"), content)
        return Verification(True, against, key_id, body=_read_body(signed, content))
    except _Invalid as fault:
        return Verification(False, against, key_id, [str(fault)])
