import json
from base64 import b64decode
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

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


@dataclass(frozen=True)
class Verification:
    """True if the bundle is valid. Against `its-own-key` that shows it is whole, not who signed it."""

    valid: bool
    checked_against: Literal["trusted-keys", "its-own-key"]
    signing_key_id: str | None = None
    issues: list[str] = field(default_factory=list)
    body: dict[str, Any] | None = None
    """The signed document. None unless it is valid."""

    def __bool__(self) -> bool:
        return self.valid


class _Invalid(Exception):
    pass


def _load_key(pem: str, name: str, error: type[Exception]) -> PublicKeyTypes:
    try:
        return load_pem_public_key(pem.encode())
    except (ValueError, UnsupportedAlgorithm):
        raise error(f"{name} is not a public key in PEM.") from None


def _decode(text: str, name: str) -> bytes:
    try:
        return b64decode(text, validate=True)
    except ValueError:
        raise _Invalid(f"`{name}` is not base64.") from None


def _signed_by(key: PublicKeyTypes, algorithm: str, signature: bytes, content: bytes) -> bool:
    try:
        match algorithm, key:
            case "ed25519", ed25519.Ed25519PublicKey() as edwards:
                edwards.verify(signature, content)
            case "ecdsa-p256-sha256", ec.EllipticCurvePublicKey(curve=ec.SECP256R1()) as p256:
                r, s = int.from_bytes(signature[:32]), int.from_bytes(signature[32:])
                p256.verify(encode_dss_signature(r, s), content, ec.ECDSA(SHA256()))
            case _:
                return False
    except InvalidSignature:
        return False
    return True


def _signed_body(bundle: SignedBundle, trusted: list[PublicKeyTypes] | None) -> dict[str, Any]:
    if bundle.algorithm not in ("ed25519", "ecdsa-p256-sha256"):
        raise _Invalid(f"This client does not know the algorithm {bundle.algorithm!r}.")
    content, signature = _decode(bundle.bundle, "bundle"), _decode(bundle.signature, "signature")
    keys = [_load_key(bundle.public_key, "`publicKey`", _Invalid)] if trusted is None else trusted
    if len(signature) != _SIGNATURE_BYTES or not any(
        _signed_by(key, bundle.algorithm, signature, content) for key in keys
    ):
        signer = "its own key" if trusted is None else "any trusted key"
        raise _Invalid(f"The signature does not match the bundle under {signer}.")
    try:
        body: dict[str, Any] = json.loads(content)
        signed_at = datetime.fromisoformat(body["exportedAt"])
    except (ValueError, TypeError, KeyError):
        raise _Invalid("The signed bytes are not a JSON object with `exportedAt`.") from None
    # The signature does not cover the envelope, which repeats these.
    for name, inside, outside in (
        ("exportedAt", signed_at, bundle.exported_at),
        ("tenantId", body.get("tenantId"), bundle.tenant_id),
        ("bundleSchemaVersion", body.get("bundleSchemaVersion"), bundle.bundle_schema_version),
    ):
        if inside != outside:
            raise _Invalid(f"`{name}` differs from the one that was signed.")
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
    trusted = None
    if trusted_keys is not None:
        given = [trusted_keys] if isinstance(trusted_keys, str) else trusted_keys
        pems = (key if isinstance(key, str) else key.public_key_pem for key in given)
        trusted = [_load_key(pem, f"trusted_keys[{index}]", ValueError) for index, pem in enumerate(pems)]
    against: Literal["trusted-keys", "its-own-key"] = "its-own-key" if trusted is None else "trusted-keys"
    try:
        signed = SignedBundle.model_validate(bundle)
    except ValidationError as error:
        return Verification(False, against, issues=[f"`{path}`: {fault}" for path, fault in problems(error)])
    try:
        return Verification(True, against, signed.signing_key_id, body=_signed_body(signed, trusted))
    except _Invalid as fault:
        return Verification(False, against, signed.signing_key_id, [str(fault)])
