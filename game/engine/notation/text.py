"""Step 1: give each sign one spelling, and take off a chat app's bold marks and bullets."""

import re
import unicodedata

from game.engine.cards import RANKS, SUIT_SIGNS
from game.engine.errors import UnreadableText, gettext_noop
from game.engine.notation.refusals import unreadable

MAX_TEXT = 2000
"""Characters. The longest hand, written out in words, takes about 450."""

# Unicode's card characters: a row of 16 for each suit, with a knight between jack and queen.
PLAYING_CARDS = {
    0x1F0A0 + 16 * row + column: rank + sign
    for row, sign in enumerate(SUIT_SIGNS)
    for column, rank in zip((*range(1, 12), 13, 14), RANKS, strict=True)
}
LOOKALIKES = {
    "♠": "♤",
    "♥": "♡",
    "♦": "♢",
    "♣": "♧",
    "★": "☆🃏🂿🃟",
    "10": "🔟",
    "-": "‐‑‒–—―−",
    "'": "‘’",
    '"': "“”„«»",
    ",": "、،",
    "|": "¦│।",
    "\n": "\r\v\f\x85\u2028\u2029",
    " ": "\t",
    "": "\ufe0e\ufe0f\u20e3",
}
PLAIN = PLAYING_CARDS | {ord(odd): plain for plain, odds in LOOKALIKES.items() for odd in odds}

BOLD = re.compile(r"(?<![^\s(\[])(\*\*?)(?=[^\s*])([^*\n]{1,300})(?<=\S)\1(?![^\s,.;:|)\]?!])")
STAR_BULLET = re.compile(r"^ {0,8}\* (?=\S)", re.M)
LOOSE_STAR = re.compile(r"★\s{1,3}JKR|(?<!\S)(?:\*\w{1,2}[SHDC♠♥♦♣]|\w{1,2}[SHDC♠♥♦♣]\*)(?![^\s,])", re.I)


def check_length(text: str) -> None:
    if len(text) > MAX_TEXT:
        raise UnreadableText(
            "text_too_long",
            gettext_noop(
                "That is too long: %(length)s characters. The limit is %(most)s. Give only the cards."
            ),
            length=len(text),
            most=MAX_TEXT,
        )


def plain_text(text: str) -> str:
    """The text with one spelling for each sign and digit, and nothing invisible."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text)
        for char in set(text):
            if unicodedata.category(char) == "Cf":
                text = text.replace(char, "")
            elif char.isdecimal():
                text = text.replace(char, str(int(char)))
        # One Arabic ligature unfolds into 18 characters.
        check_length(text)
    return text.translate(PLAIN).strip()


def strip_formatting(text: str) -> str:
    """Plain text less the stars that make it bold or a list. Any star that is left is a joker."""
    if "*" in text:
        text = _strip_bullets(BOLD.sub(_strip_bold, text))
    if ("*" in text or "★" in text) and (found := LOOSE_STAR.search(text)):
        raise unreadable("star", found[0])
    return text


def _strip_bold(found: re.Match[str]) -> str:
    if found[1] == "*" and not re.search(r"[ ,:]|[^\W\dajqktshdc]", found[2], re.I):
        raise unreadable("star", found[0])
    return found[2]


def _strip_bullets(text: str) -> str:
    """Three lines that open with a star are a list; if there are just two, they could be two jokers."""
    lines = [line for line in text.split("\n") if STAR_BULLET.match(line)]
    others = [line for line in text.split("\n") if re.search(r"\d[shdc♠♥♦♣]", line, re.I)]
    if len(lines) == 2 or (len(lines) > 2 and not set(others) <= set(lines)):
        raise unreadable("star", lines[0])
    return STAR_BULLET.sub("", text) if len(lines) > 2 else text
