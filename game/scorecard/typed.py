"""Names and numbers as people type them."""

import re
import unicodedata
from collections.abc import Iterable

from game.engine.errors import UnreadableText, gettext_noop

MAX_NAME_LENGTH = 40
MAX_NUMBER_LENGTH = 6
MAX_FIELD_LENGTH = 200
"""Of anything typed, this much is read and shown again."""

JOINERS = "\u200c\u200d"
"""Invisible, but they shape Indian and Persian words and hold emoji together."""
FLAG_TAGS = range(0xE0020, 0xE0080)
LOOKS_BLANK = "\u115f\u1160\u2800\u3164\uffa0"


def tidy_name(text: str) -> str:
    """The name with single spaces and no control characters; empty if nothing in it can be seen."""
    kept = "".join(char for char in " ".join(text[:MAX_FIELD_LENGTH].split()) if _belongs_in_a_name(char))
    name = unicodedata.normalize("NFC", " ".join(kept.split()))
    return name if any(unicodedata.category(char)[0] not in "CMZ" or _is_new(char) for char in name) else ""


def read_names(typed: Iterable[str]) -> tuple[str, ...]:
    """Tidy names that can be told apart. Raises `UnreadableText`, whose `player` fact is the one at fault."""
    names: dict[str, str] = {}
    for player, name in enumerate(map(tidy_name, typed)):
        if not name:
            raise UnreadableText("blank_name", gettext_noop("Every player needs a name."), player=player)
        if len(name) > MAX_NAME_LENGTH:
            message = gettext_noop("“%(name)s…” is too long. A name can have up to %(most)s characters.")
            raise UnreadableText(
                "name_too_long", message, name=name[:12], most=MAX_NAME_LENGTH, player=player
            )
        folded = folded_name(name)
        if folded in names:
            message = gettext_noop("Two players are called %(name)s. Add a letter to one name.")
            raise UnreadableText("same_name", message, name=name, player=player)
        names[folded] = name
    return tuple(names.values())


def folded_name(name: str) -> str:
    """Names that differ only by case or width are one name."""
    return _visible(name).casefold()


def read_number(text: str) -> int | None:
    """A whole number in any script's digits, or None if the text is anything else.

    >>> [read_number(text) for text in (" ४२ ", "４２", "+42", "4 2", "4.2")]
    [42, 42, 42, None, None]
    """
    if any(char.isdigit() and not char.isdecimal() for char in text):
        return None  # 4² would otherwise be read as 42.
    digits = _visible(text).strip().removeprefix("+").removesuffix(".")
    return int(digits) if digits.isdecimal() and len(digits) <= MAX_NUMBER_LENGTH else None


def read_sum(text: str) -> int | None:
    """A whole number, or the total of several with plus signs between them.

    >>> [read_sum(text) for text in ("25", "10+10+5", "१० + ५", "10+10+", "10-5")]
    [25, 25, 15, None, None]
    """
    if len(text) >= MAX_FIELD_LENGTH:
        return None  # Its end may have been cut off.
    terms = [read_number(term) for term in re.split("[+＋]", text.strip().removeprefix("+"))]
    return None if None in terms else sum(filter(None, terms))


def _visible(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text)
    return "".join(char for char in plain if unicodedata.category(char) != "Cf" and char != "\ufe0f")


def _belongs_in_a_name(char: str) -> bool:
    if char in JOINERS or ord(char) in FLAG_TAGS:
        return True
    return unicodedata.category(char) not in ("Cc", "Cf", "Cs") and char not in LOOKS_BLANK


def _is_new(char: str) -> bool:
    """Phones have emoji that this Python has not heard of."""
    return unicodedata.category(char) == "Cn"
