"""All that is stored for a learner, as one JSON file."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder

from rummysite.accounts.learners import user_data_modules
from rummysite.accounts.models import User

_encode = DjangoJSONEncoder(ensure_ascii=False).encode


def export_json(user: User) -> bytes:
    """Rows are encoded one at a time, because as Python objects they are many times larger."""
    file = BytesIO()
    file.writelines(piece.encode() for piece in _pieces(_export(user)))
    return file.getvalue()


def _export(user: User) -> dict[str, Any]:
    """All that is stored for the user, by app."""
    account = {
        "name": None if user.is_guest else user.username,
        "email": user.email,
        "joined": user.date_joined,
        "last_seen": user.last_seen,
        "time_zone": user.time_zone,
        "tokens": list(user.tokens.values("name", "created")),
    }
    return {"account": account} | {
        label: module.export(user) for label, module in user_data_modules().items()
    }


def _pieces(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield "{"
        for index, (name, inner) in enumerate(value.items()):
            yield f"{', ' if index else ''}{_encode(name)}: "
            yield from _pieces(inner)
        yield "}"
    elif isinstance(value, Iterator | list):
        yield "["
        for index, row in enumerate(value):
            yield f"{', ' if index else ''}{_encode(row)}"
        yield "]"
    else:
        yield _encode(value)
