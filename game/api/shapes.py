"""The parts that replies are made of. A `Shape` is both a piece of the schema and the code that writes it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Any

Json = dict[str, Any]

COMPONENTS: dict[str, Json] = {}
"""The schemas of the named shapes."""


@dataclass(frozen=True)
class Shape:
    schema: Json
    write: Callable[[Any], Any] | None = None
    """Turns a value into JSON. None if it is JSON as it is."""
    fields: Mapping[str, "Shape"] = field(default_factory=dict)
    """Those of a record."""
    get: Callable[[Any], Any] | None = None
    """As a field: how to take its value from the object. None for the attribute of the field's name."""
    when: Callable[[Any], object] | None = None
    """As a field: whether the object has it. None for always."""
    is_extra: bool = False
    """As a field: it is not taken from the object, but given to `json` beside it, or left out."""

    def json(self, value: Any, **given: Any) -> Any:
        """`value` as JSON. A record also takes fields by name, which it writes unless they are None."""
        written = self.write(value) if self.write else value
        for name, extra in given.items():
            if extra is not None:
                write = self.fields[name].write
                written[name] = write(extra) if write else extra
        return written

    def extra(self) -> "Shape":
        return replace(self, is_extra=True)

    def about(self, description: str) -> "Shape":
        return replace(self, schema={**self.schema, "description": description})

    def source(self, get: Callable[[Any], Any]) -> "Shape":
        return replace(self, get=get)

    def only_if(self, when: Callable[[Any], object]) -> "Shape":
        return replace(self, when=when)

    def or_null(self) -> "Shape":
        write = self.write
        schema = {"oneOf": [self.schema, {"type": "null"}]}
        return Shape(schema, write and (lambda value: None if value is None else write(value)))

    def many(self) -> "Shape":
        write = self.write
        return Shape({"type": "array", "items": self.schema}, write and (lambda items: [*map(write, items)]))

    def named(self, name: str) -> "Shape":
        """The same shape, as a component of the schema."""
        COMPONENTS[name] = self.schema
        return replace(self, schema={"$ref": f"#/components/schemas/{name}"})


INTEGER, NUMBER, STRING, BOOLEAN = (
    Shape({"type": name}) for name in ("integer", "number", "string", "boolean")
)


def choice(values: Iterable[str], write: Callable[[Any], str] | None = None) -> Shape:
    return Shape({"type": "string", "enum": [str(value) for value in values]}, write)


def record(**fields: Shape) -> Shape:
    """A JSON object, written from the attributes of a Python one."""
    steps = [
        (name, shape.get or attrgetter(name), shape.write, shape.when)
        for name, shape in fields.items()
        if not shape.is_extra
    ]

    def write_object(value: Any) -> Json:
        written = {}
        for name, get, write, when in steps:
            if when is None or when(value):
                written[name] = write(get(value)) if write else get(value)
        return written

    properties = {name: shape.schema for name, shape in fields.items()}
    required = [name for name, _get, _write, when in steps if when is None]
    return Shape({"type": "object", "properties": properties, "required": required}, write_object, fields)
