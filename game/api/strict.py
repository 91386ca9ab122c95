"""Serializer parts that take only what was meant: no unknown fields, and no "2" for 2 or 1 for true."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache, cached_property
from typing import Any, Self

from django.utils.translation import get_language
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail, ValidationError

from game.engine.notation import quotable

MAX_UNKNOWN_FIELDS = 3


def wrong_type(message: str) -> ValidationError:
    return ValidationError(message, "wrong_type")


def as_integer(value: Any) -> Any:
    """2.0 as 2, since JSON Schema counts it a whole number. Any other value is left as it is."""
    return int(value) if type(value) is float and value.is_integer() else value


class StrictSerializer(serializers.Serializer[Any]):
    """A JSON object with known fields. A misspelt one would otherwise silently change the answer."""

    @classmethod
    def read(cls, data: object) -> dict[str, Any]:
        """The validated fields. Raises `ValidationError`."""
        return cls.reader().read_object(data)

    @classmethod
    def reader(cls) -> Self:
        return cls._reader(get_language())

    def read_object(self, data: object) -> dict[str, Any]:
        fields: dict[str, Any] = self.run_validation([] if data is None else data)
        return fields

    @classmethod
    @cache
    def _reader(cls, language: str) -> Self:
        # Building a serializer costs more than scoring a hand, and reading leaves no state in it,
        # except that DRF keeps a message in the language that first needed it.
        return cls()

    @cached_property
    def _known(self) -> dict[str, Any]:
        return dict(self.fields)

    @cached_property
    def _never_skipped(self) -> set[str]:
        """The fields that have a value, or an error, even when they are left out."""
        return {
            name
            for name, field in self._known.items()
            if field.required or field.default is not serializers.empty
        }

    def run_validators(self, value: Any) -> None:
        """The fields and `validate` are the whole check."""

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        """Each field reads the value of its own name. A batch comes here for every hand."""
        if not isinstance(data, dict):
            raise ValidationError({"non_field_errors": wrong_type(_("This must be a JSON object.")).detail})
        known = self._known
        if not data.keys() <= known.keys():
            unknown = [name for name in data if name not in known][:MAX_UNKNOWN_FIELDS]
            raise ValidationError({quotable(name): [_unknown(name, known)] for name in unknown})
        values, errors = {}, {}
        for name, field in known.items():
            if name in data or name in self._never_skipped:
                try:
                    values[name] = field.run_validation(data.get(name, serializers.empty))
                except ValidationError as error:
                    errors[name] = error.detail
        if errors:
            raise ValidationError(errors)
        return values


def _unknown(name: str, known: Iterable[str]) -> ErrorDetail:
    close = get_close_matches(name[:40].lower(), known, n=1)
    message = (
        _("There is no field called “%(name)s”. Did you mean %(choices)s?")
        if close
        else _("There is no field called “%(name)s”. The fields are: %(choices)s.")
    )
    return ErrorDetail(
        message % {"name": quotable(name), "choices": ", ".join(close or known)}, "unknown_field"
    )


class Integer(serializers.IntegerField):
    def to_internal_value(self, data: Any) -> int:
        if type(data := as_integer(data)) is not int:
            raise wrong_type(_("This must be a whole number, without quotes."))
        return int(data)


class Boolean(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        if type(data) is not bool:
            raise wrong_type(_("This must be true or false, without quotes."))
        return data


class Text(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        if type(data) is not str:
            raise wrong_type(_("This must be a string."))
        return super().to_internal_value(data)


class Choice(serializers.ChoiceField):
    """One of some strings, such as the members of a `StrEnum`, which is what it gives back."""

    def to_internal_value(self, data: Any) -> Any:
        if type(data) is not str or data not in self.choice_strings_to_values:
            message = _("Choose one of: %(choices)s.") % {"choices": ", ".join(self.choice_strings_to_values)}
            raise ValidationError(message, "invalid_choice" if type(data) is str else "wrong_type")
        return self.choice_strings_to_values[data]


class List(serializers.ListField):
    """A JSON list, whose length is checked before any item is read."""

    def to_internal_value(self, data: Any) -> list[Any]:
        check_list(data, self.max_length)
        return super().to_internal_value(data)


def check_list(data: object, max_length: int | None) -> None:
    if not isinstance(data, list):
        raise wrong_type(_("This must be a list."))
    if max_length is not None and len(data) > max_length:
        message = _("This list has %(count)s items, and the most is %(most)s.")
        raise ValidationError(message % {"count": len(data), "most": max_length}, "max_length")
