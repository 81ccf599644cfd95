import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from enum import Enum
from typing import IO, Any, Final, NamedTuple, TypeAlias, TypeVar

from pydantic import ValidationError

from kindgi._core.errors import invalid_argument
from kindgi._core.model import Model, adapter, problems

T = TypeVar("T")

_Content: TypeAlias = bytes | IO[bytes]
FileInput: TypeAlias = _Content | tuple[str, _Content] | tuple[str, _Content, str]
"""Bytes or a file opened in binary mode: alone, as `(name, content)`, or with a media type after those."""


class Omitted(Enum):
    """The default of an argument for which `None` means JSON's null."""

    OMITTED = "omitted"


OMITTED: Final = Omitted.OMITTED


class Body(NamedTuple):
    arguments: Mapping[str, Any]
    """The keywords that give an `httpx2.Request` this body."""
    media_type: str | None = None


@contextmanager
def _refusing_bad_values() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise invalid_argument(*problems(error)) from None
    except ValueError as error:
        raise invalid_argument(("", f"The body can't be written as JSON. {error}")) from error


def _merged(shape: Any, body: Any, keywords: Mapping[str, Any]) -> Any:
    """The positional body with the keyword fields laid over it."""
    nullable = {shape.model_fields[name].serialization_alias for name in getattr(shape, "__nullable__", ())}
    given = {
        name: value
        for name, value in keywords.items()
        if value is not OMITTED and (value is not None or name in nullable)
    }
    if body is None:
        return given
    if not given:
        return body
    return {
        **(body.model_dump(by_alias=True, exclude_unset=True) if isinstance(body, Model) else body),
        **given,
    }


def validated_body(shape: type[T], body: Any, keywords: Mapping[str, Any]) -> T:
    with _refusing_bad_values():
        value: T = adapter(shape).validate_python(_merged(shape, body, keywords))
    return value


def to_json(shape: Any, value: Any) -> bytes:
    with _refusing_bad_values():
        return adapter(shape).dump_json(
            adapter(shape).validate_python(value), by_alias=True, exclude_none=True
        )


def json_body(shape: Any, body: Any, keywords: Mapping[str, Any]) -> Body:
    value = _merged(shape, body, keywords)
    # Bytes go as they are, since a signature may cover them.
    return raw_body("application/json", value if isinstance(value, bytes) else to_json(shape, value))


def raw_body(media_type: str, content: bytes | str) -> Body:
    return Body({"content": content}, "application/octet-stream" if "*" in media_type else media_type)


def _upload(field: str, file: Any) -> Any:
    if isinstance(file, tuple):
        return (file[0], _upload(field, file[1]), *file[2:])
    if isinstance(file, bytes):
        return file
    if not hasattr(file, "read") or not isinstance(file.read(0), bytes):
        raise invalid_argument((field, "Give bytes, or a file opened in binary mode."))
    # A second try would send only what the first had left of a pipe.
    return file if hasattr(file, "seekable") and file.seekable() else file.read()


def form_body(shape: type[Model], body: Any, keywords: Mapping[str, Any], *, files: Sequence[str]) -> Body:
    names = {field.serialization_alias: name for name, field in shape.model_fields.items()}
    form = validated_body(shape, body, keywords)
    with _refusing_bad_values():
        fields = form.model_dump(
            mode="json", by_alias=True, exclude_none=True, exclude={names[name] for name in files}
        )
    uploads = {
        name: _upload(name, file) for name in files if (file := getattr(form, names[name])) is not None
    }
    data = {name: value if isinstance(value, str) else json.dumps(value) for name, value in fields.items()}
    return Body({"data": data, "files": uploads})
