import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, ClassVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Discriminator,
    SerializationInfo,
    SerializerFunctionWrapHandler,
    TypeAdapter,
    ValidationError,
    model_serializer,
)


def _wire_name(name: str) -> str:
    return re.sub(r"_+(.?)", lambda match: match[1].upper(), name)


class Model(BaseModel):
    """Takes a field by its Python name or its wire name, and keeps fields that it does not know."""

    model_config = ConfigDict(
        alias_generator=_wire_name,
        validate_by_name=True,
        extra="allow",
        defer_build=True,
        protected_namespaces=(),
        # Errors end up in logs, where a person's words must not.
        hide_input_in_errors=True,
    )

    def to_wire(self) -> dict[str, Any]:
        """The JSON object that the API sends or takes, with its camelCase names."""
        return self.model_dump(mode="json", by_alias=True, exclude_none=True)


class NullableModel(Model):
    """A model with fields where `None`, if it was given, is JSON's null and not "left out"."""

    __nullable__: ClassVar[frozenset[str]]

    @model_serializer(mode="wrap")
    def _keep_nulls(self, serialize: SerializerFunctionWrapHandler, info: SerializationInfo) -> Any:
        data = serialize(self)
        if info.exclude_none:
            for name in self.__nullable__ & self.model_fields_set:
                if getattr(self, name) is None:
                    data[type(self).model_fields[name].serialization_alias if info.by_alias else name] = None
        return data


class UnknownVariant(Model):
    """A member of a union that is newer than this client. Its fields have their wire names."""


def by_tag(wire_name: str, variants: Mapping[str, str]) -> Discriminator:
    """Chooses a union's member by one field."""

    def choose(value: object) -> str:
        if isinstance(value, Mapping):
            tag = next((tag for name, tag in value.items() if _wire_name(str(name)) == wire_name), None)
            return variants.get(str(tag), "UnknownVariant")
        classes = (base.__name__ for base in type(value).__mro__)
        return next((name for name in classes if name in variants.values()), "UnknownVariant")

    return Discriminator(choose)


adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def problems(error: ValidationError) -> list[tuple[str, str]]:
    """The path and the message of each fault, without the values."""
    return [("/".join(map(str, fault["loc"])), fault["msg"]) for fault in error.errors()]
