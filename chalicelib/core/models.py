"""The four kinds of model: values, stored records, commands that come in, views that go out."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, model_validator

from chalicelib.core.errors import EditConflict, Forbidden, NewerFormat

T = TypeVar("T")
U = TypeVar("U")


class Value(BaseModel):
    # Building on first use keeps cold starts short. Hiding input keeps people out of tracebacks.
    model_config = ConfigDict(frozen=True, defer_build=True, hide_input_in_errors=True)

    def but(self, **changes: object) -> Self:
        if unknown := changes.keys() - type(self).model_fields.keys():
            raise TypeError(f"{type(self).__name__} has no {', '.join(unknown)}")
        return self.model_copy(update=changes)


class Stored(Value):
    """What outlives a release: records and queued jobs. Read one with `opened`."""

    format: int = 1  # a class raises its default when its fields change

    @classmethod
    def upgrade(cls, item: dict[str, Any]) -> dict[str, Any]:
        """From the item's format to the next. A new field with a default needs nothing here."""
        return item

    @classmethod
    def current_format(cls) -> int:
        return int(cls.model_fields["format"].default)

    @classmethod
    def opened(cls, item: dict[str, Any]) -> Self:
        found, current = int(item.get("format", 1)), cls.current_format()
        if found > current:
            raise NewerFormat  # saving it again would drop the fields that we do not know
        for number in range(found, current):
            item = cls.upgrade(item | {"format": number}) | {"format": number + 1}
        return cls.model_validate(item)


class Record(Stored):
    """One item in the table."""

    version: int = 1

    def revised(self, **changes: object) -> Self:
        """The next version. Saving it succeeds only while this one is the stored one."""
        return self.but(version=self.version + 1, **changes)

    def check_version(self, seen: int | None) -> None:
        if seen is not None and seen != self.version:
            raise EditConflict


class Command(Value):
    """What someone asks for, whether as JSON, a form or a row of a file."""

    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _blank_is_no_answer(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        return {name: _unless_blank(value) for name, value in data.items()}

    def pick(self, shared: type[BaseModel]) -> dict[str, Any]:
        """The answers to the fields of a model that this command is built on."""
        return {name: getattr(self, name) for name in shared.model_fields}


def _unless_blank(value: object) -> object:
    if isinstance(value, list):
        return [item.strip() or None if isinstance(item, str) else item for item in value]
    return value.strip() or None if isinstance(value, str) else value


class Changes(Command):
    """Mixed into a command to make it an edit: what is left out stays as it is."""

    version: int | None = Field(
        None, description="The version you read. The edit is refused if there is a newer one."
    )

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        for name, field in cls.model_fields.items():
            if field.is_required():
                cls.model_fields[name] = type(field).merge_field_infos(field, default=None)

    def changed(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.model_fields_set - {"version"}}


class Query(Command):
    """What follows the ? in an address. Links pick up tracking tags, so extras are let be."""

    model_config = ConfigDict(extra="ignore")


class View(Value):
    """What one audience may see."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    @classmethod
    def showing(cls, *sources: object, **values: object) -> Self:
        """Fills each field that the view declares from `values`, else from the first source."""
        for name in cls.model_fields.keys() - values.keys():
            values[name] = next(getattr(each, name) for each in sources if hasattr(each, name))
        return cls.model_validate(values)

    @property
    def is_under_way(self) -> bool:
        """Whether what was asked for is still being worked out, which the API answers with 202."""
        return False

    def without_secrets(self) -> Self:
        """The view as it may be stored."""
        return self


class Listing(View, Generic[T]):
    items: list[T]
    next: str | None = Field(None, description="Pass as ?cursor= to get the next page.")


@dataclass(frozen=True)
class Slice(Generic[T]):
    """One page of stored records."""

    items: list[T]
    next: str | None

    def only(self, wanted: Callable[[T], bool]) -> "Slice[T]":
        return Slice(list(filter(wanted, self.items)), self.next)

    def shown_as(self, view: Callable[[T], U]) -> Listing[U]:
        return Listing(items=[view(item) for item in self.items], next=self.next)


class Actor(Value):
    """The signed-in person on whose behalf a use case runs."""

    id: str
    email: str | None = None  # confirmed as theirs. Every member of a club has one.
    name: str | None = None
    # For someone who signs in with a chess site. Its address only fills in forms.
    username: str | None = None
    site_email: str | None = None

    @property
    def label(self) -> str:
        return self.name or self.email or self.username or "Someone"

    @property
    def contact_email(self) -> str | None:
        return self.email or self.site_email

    def require_email(self) -> str:
        if not self.email:
            raise Forbidden("email_needed", "Add an email address on your account page first.")
        return self.email


class Identified(Protocol):
    @property
    def id(self) -> str: ...


Part = TypeVar("Part", bound=Identified)


def replacing(parts: list[Part], changed: Part) -> list[Part]:
    return [changed if part.id == changed.id else part for part in parts]


def without(parts: list[Part], gone: Part) -> list[Part]:
    return [part for part in parts if part.id != gone.id]


def find(parts: Iterable[Part], part_id: str | None) -> Part | None:
    return next((part for part in parts if part.id == part_id), None)
