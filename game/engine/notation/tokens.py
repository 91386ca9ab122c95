"""Step 3: cut the text into words and marks, each with its kind.

Marks are their own kinds: `,` `.` `;` `|` `!` (a double bar) `/` `(` `)` `:` `=` `-` and a new line. `e` is
skipped without a look (an emoji, a time, a chat header), `X` is a count such as "x2", and `_` has been read.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from game.engine.cards import SUIT_SIGNS
from game.engine.notation.refusals import unreadable
from game.engine.notation.vocabulary import HARMLESS_PHRASES, JOKER_EMOJI, MEANINGS, Part
from game.engine.notation.words import Meaning, read_word

CARD_KINDS = "cmrsjk"
PROSE_KINDS = "xzhqHfvVNiPUC"

_SIGNS = "".join(name for name, (part, _) in MEANINGS.items() if part is Part.SUIT and not name[0].isalpha())
_MARKS = "".join(char for char in map(chr, range(0x300, 0x2000)) if unicodedata.category(char)[0] == "M")
_LETTER = rf"(?:[^\W_]|[{_MARKS}])"
_NOON = r" ?[ap]\.?m\b\.?"
_MONTH = (
    "(?:jan|january|feb|february|mar|march|apr|april|may|june?|july?|aug|august|sept?|september"
    r"|oct|october|nov|november|dec|december)\b"
)
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DAY_OF_MONTH = rf"(?:{_DAY}[ -]{_MONTH}|{_MONTH} {_DAY})"
_DATE = rf"(?:\d\d?[/.-]\d\d?[/.-](?:20\d\d|2[4-9])|20\d\d[/.-]\d\d?[/.-]\d\d?|{_DAY_OF_MONTH},?[ -]20\d\d)"
_CLOCK = rf"(?:\d\d?:\d\d(?::\d\d)?(?:{_NOON})?|\d\d?(?:\.\d\d){{0,2}}{_NOON})"
_ANY_DATE = rf"(?:{_DATE}|{_DAY_OF_MONTH}|\d\d?[/.-]\d\d?(?:[/.-]\d\d)?)"
_STAMP = rf"(?:{_ANY_DATE},? (?:at )?(?:{_CLOCK}|\d\d?\.\d\d(?:\.\d\d)?)|{_CLOCK},? {_ANY_DATE})"
_NAME = rf"(?:(?!(?:10|[2-9])[shdc{_SIGNS}])[^:\n\[]){{1,40}}"
HEADER = re.compile(
    rf"(?:\[{_STAMP}\]|(?<!\w){_STAMP} -) (?P<whatsapp>[^:\n]{{1,40}}):"
    rf"|(?:\[{_CLOCK}\]|^{_CLOCK} -) (?P<short>{_NAME}):"
    rf"|^(?P<telegram>{_NAME}), \[(?:{_STAMP}|{_CLOCK})\]:?|\[(?:{_STAMP}|{_CLOCK})\]",
    re.I | re.M,
)
_RUN_TOGETHER = rf"(?:joker|jkr|pj|[\dajqktshdc★]|(?<![shdc])[{_SIGNS}]|\*(?![1-6]\b))+"
_PATTERNS = {
    "code": [rf"(?:10|[2-9JQK])[SHDC{SUIT_SIGNS}](?![^\s,|])"],
    "e": [
        r"(?:https?://|www\.|@(?=\w))\S+",
        r"\+\d\d? ?\d{5}[ -]?\d{5}",
        rf"(?:₹|rs\.?) ?\d+(?![\w{_SIGNS}])",
        rf"(?:{_DATE}|{_CLOCK}|\d\d?(?:st|nd|rd|th) {_MONTH})(?![\w{_SIGNS}])",
        r"(?<!\S)(?:[:;]-?[dp()]|<3|xd)(?!\S)",
    ],
    "h": [rf"(?:{'|'.join(HARMLESS_PHRASES)})(?!{_LETTER})"],
    "V": [
        rf"~[^~\n]{{0,60}}[\dajqk][shdc{SUIT_SIGNS}][^~\n]{{0,60}}~",
        "</?[a-z]{1,9}>",
    ],  # Struck out; HTML.
    "L": [r"(?:set|seq|sequence|group|life)(?=\d)", "discard(?= ?[:)])"],
    "k": [r"(?:printed|paper|picture) (?:joker|jkr?)\b"],
    "J": [r"(?:printed|paper|picture) jokers\b"],
    "X": [
        r"(?:[x×] ?|(?<=\w)\*)[1-6](?!\w)",
        rf"[1-6] ?(?:×|times\b|x(?= ?(?:jo|jk|pj|★|\w\w?[shdc{SUIT_SIGNS}])))",
    ],
    "word": [
        r"\d+(?=pts?\b|points?\b|cards\b)|(?:wild|cut)(?=\d)",
        rf"{_RUN_TOGETHER}(?:'s\b)?(?:(?<!\w)|(?!{_LETTER}|'\w)|(?=x[1-6]\b))",
        rf"{_LETTER}+(?:'[a-z]{{1,2}}\b)?",
        rf"[{_SIGNS}*{''.join(JOKER_EMOJI)}]",
    ],
    "mark": [r"\|\|", "[-=]>", r"\.+", "[^ \"'`_]"],
}
TOKEN = re.compile(
    "[ \"'`_]*+(?:" + "|".join(f"(?P<{name}>{'|'.join(ways)})" for name, ways in _PATTERNS.items()) + "|$)",
    re.I,
)
MARKS = {
    mark: kind
    for kind, marks in {
        ",": ",",
        ".": ". • · ! ?",
        ";": ";",
        "|": "|",
        "!": "||",
        "/": "/ \\",
        "(": "( [ {",
        ")": ") ] }",
        ":": ":",
        "=": "= -> => → ➡ ⇒",
        "-": "-",
        "&": "& +",
    }.items()
    for mark in marks.split()
} | {"\n": "\n", "<": "(", ">": ")"}


@dataclass(slots=True)
class Token:
    kind: str
    text: str
    start: int
    end: int
    signs: tuple[Meaning, ...] = ()
    gap: int = 0
    """Bits of `Gap` that a phrase has put before it."""
    note: tuple[int, int] | None = None
    """The tokens of the note that it opens, such as “(as KD)”."""


class Tokens(list[Token]):
    """The tokens of a text, in order."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text
        self.senders: dict[int, str] = {}
        """Who sent each message of a chat, by the index of its header."""
        start = 0
        for header in HEADER.finditer(text) if "[" in text or " - " in text else ():
            self._cut(start, header.start())
            if header.lastgroup:
                self.senders[len(self)] = header[header.lastgroup].strip()
            start = header.end()
            self += [Token("e", header[0], *header.span()), Token("\n", "", start, start)]
        self._cut(start, len(text))
        self.kinds = "".join([token.kind for token in self])

    def _cut(self, start: int, end: int) -> None:
        for found in TOKEN.finditer(self.text, start, end):
            if not (kind := found.lastgroup):
                break
            text = found[kind]
            signs: tuple[Meaning, ...] = ()
            if kind in ("code", "word"):
                kind, signs = read_word(text)
            elif kind == "mark":
                kind = _mark_kind(text)
            elif kind == "k":
                signs = (Meaning(Part.JOKER, 0, text),)
            self.append(Token(kind, text, found.end() - len(text), found.end(), signs))

    def find(self, pattern: str) -> Iterator[re.Match[str]]:
        """The places where the kinds, as they are now, match a regular expression."""
        return re.finditer(pattern, self.kinds)

    def mark(self, kind: str, start: int, end: int | None = None) -> None:
        """Give a token, or a span of them, another kind."""
        end = start + 1 if end is None else end
        for token in self[start:end]:
            token.kind = kind
        self.kinds = self.kinds[:start] + kind * (end - start) + self.kinds[end:]

    def kind(self, index: int) -> str:
        """The kind of a token. Beyond either end of the text is a new line."""
        return self.kinds[index] if 0 <= index < len(self) else "\n"

    def quote(self, start: int, end: int) -> str:
        return self.text[self[start].start : self[end - 1].end]

    def touches(self, index: int) -> bool:
        """Whether a token follows the one before with no space between."""
        return 0 < index < len(self) and self[index - 1].end == self[index].start

    def card_count(self) -> int:
        """About how many cards there are, before the ranks have found their suits."""
        return sum(
            sign.part is not Part.SUIT for each in self if each.kind in "cmrjkd" for sign in each.signs
        )


def _mark_kind(mark: str) -> str:
    if mark in MARKS or mark[0] == ".":
        return MARKS[mark if mark in MARKS else "."]
    # Control characters, a failed decoding and the tarot's knights may each be a lost card.
    if unicodedata.category(mark) in ("Cc", "Cs", "Co") or mark == "\ufffd" or "🂠" <= mark <= "🃿":
        raise unreadable("unknown", mark)
    return "e"


def only_cards(tokens: Tokens) -> bool:
    """Whether there is nothing but whole cards and dividers, so that no phrase needs looking for."""
    return not tokens.kinds.strip("cmk,|!;/-\n") and not re.search(r"(?i)\b[shdc][jqk]\b", tokens.text)
