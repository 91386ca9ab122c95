"""The first step in reading typed cards: clear away what keyboards and chat apps add to them."""

import re
import unicodedata

from game.engine.cards import RANKS, SUIT_SIGNS
from game.engine.errors import UnreadableText, gettext_noop

MAX_TEXT = 2000
"""Characters. The longest hand, written out in words, takes about 450."""

PROBLEMS = {
    "unknown": (
        "unknown_card",
        gettext_noop(
            "“%(piece)s” is not a card. Write a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C), "
            "such as 10H, or JK for a printed joker."
        ),
    ),
    "one": ("unknown_card", gettext_noop("“%(piece)s” could be an ace or a ten. Write A or 10.")),
    "court": (
        "unknown_card",
        gettext_noop(
            "“%(piece)s” has no such rank. Write J for the jack, Q for the queen and K for the king."
        ),
    ),
    "no_suit": ("missing_suit", gettext_noop("“%(piece)s” has no suit. Add S, H, D or C after it.")),
    "no_rank": (
        "missing_rank",
        gettext_noop("“%(piece)s” has a suit with no rank. Put A, 2 to 10, J, Q or K before the suit."),
    ),
    "jack": (
        "ambiguous_text",
        gettext_noop("“%(piece)s” could be a jack or a joker. Add the jack’s suit, as in JH, or write JK."),
    ),
    "jack_king": (
        "ambiguous_text",
        gettext_noop(
            "In “%(piece)s”, JK could be a joker, or a jack and a king. "
            "Write each card with its own suit, and put spaces between them."
        ),
    ),
    "range": (
        "ambiguous_text",
        gettext_noop(
            "“%(piece)s” could be two cards or a whole run. Write out each card, with spaces between."
        ),
    ),
    "star": (
        "ambiguous_text",
        gettext_noop(
            "The star in “%(piece)s” could be a joker or just a mark. Write JK for a joker, or remove it."
        ),
    ),
    "stands_in": (
        "ambiguous_text",
        gettext_noop(
            "“%(piece)s” could be the ace of spades, or say what a joker stands for. "
            "Write AS for the ace, and leave out what jokers stand for."
        ),
    ),
    "wild": (
        "wild_in_cards",
        gettext_noop(
            "“%(piece)s” seems to be about the wild rank, which is given separately. "
            "List only the cards held, writing a wild card as itself, such as 7D."
        ),
    ),
}


def unreadable(problem: str, piece: str) -> UnreadableText:
    """The refusal of `piece` for one of the `PROBLEMS`."""
    code, template = PROBLEMS[problem]
    return UnreadableText(code, template, piece=shown(piece))


def shown(piece: str) -> str:
    """A piece of someone's text, short and printable enough to quote back."""
    piece = " ".join(piece.split())
    printable = "".join(char if char.isprintable() else f"U+{ord(char):04X}" for char in piece[:30])
    return printable + "…" * (len(piece) > 30)


def _playing_cards() -> dict[int, str]:
    """Unicode's card characters: a row of 16 for each suit, with a knight between jack and queen."""
    columns = (*range(1, 12), 13, 14)
    return {
        0x1F0A0 + 16 * row + column: rank + sign
        for row, sign in enumerate(SUIT_SIGNS)
        for column, rank in zip(columns, RANKS, strict=True)
    }


LOOKALIKES = {
    "♠": "♤",
    "♥": "♡❤❣🧡💖💗💓",
    "♦": "♢◆◇◊🔶🔸🔷🔹💎",
    "♣": "♧☘🍀",
    "★": "☆⭐🌟✪✯✰🃏🂿🃟🤡",
    "10": "🔟",
    "-": "‐‑‒–—―−",
    "'": "‘’",
    '"': "“”„«»",
    ",": "、،",
    "|": "¦│।",
    "\n": "\r\v\f\x85\u2028\u2029",
    " ": "\t✓✔✅☑❌✗✘👍🙏",
}
PLAIN = _playing_cards() | {ord(odd): plain for plain, odds in LOOKALIKES.items() for odd in odds}
EMOJI_STYLES = "\ufe0e\ufe0f\u20e3"

_CLOCK = r"\d{1,2}[:.]\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?"
_DATE = r"\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{2,4})?"
_STAMP = rf"(?:{_DATE},? {_CLOCK}|{_CLOCK},? {_DATE}|{_CLOCK})"
_CARD = r"(?:10|[2-9AJQK]) ?[SHDC♠♥♦♣]"
CHAT_HEADER = re.compile(rf"^(?:\[{_STAMP}\]|{_STAMP} -) [^:\n]{{1,40}}:", re.I | re.M)
BOLD = re.compile(r"(?<![^\s(\[])(\*\*?)(?=[^\s*])([^*\n]{1,300})(?<=\S)\1(?![^\s,.;:|)\]])")
STAR_BULLET = re.compile(r"^ {0,8}\* (?=\S)", re.M)
LIST_NUMBER = re.compile(r"(?<!\S)\(?(\d{1,2})[.):](?!\d\b)")
ASIDE = re.compile(
    rf"\((?:as |for |= ?){_CARD}\)|\((?i:wild(?: card| joker)?)\)|\b\d{{1,3}} ?(?i:points?|pts?|cards)\b"
)
STANDS_IN = re.compile(rf"(?<=\S)\s{{1,2}}as \w{{1,2}}[♠♥♦♣]|(?:JK|★|[Jj]oker) as {_CARD}")


def check_length(text: str) -> None:
    if len(text) > MAX_TEXT:
        raise UnreadableText(
            "text_too_long",
            gettext_noop("That is %(length)s characters, and the most is %(most)s. Give just the cards."),
            length=len(text),
            most=MAX_TEXT,
        )


def plain_text(text: str) -> str:
    """The text with one spelling for each sign and digit, and nothing invisible."""
    if not text.isascii():
        text = "".join(
            str(unicodedata.decimal(char, char))
            for char in unicodedata.normalize("NFKC", text)
            if char not in EMOJI_STYLES and unicodedata.category(char) != "Cf"
        )
    return text.translate(PLAIN).strip()


def without_dressing(text: str) -> str:
    """Plain text less its chat headers, bold marks, list numbers and asides such as “(as K♦)”."""
    text = CHAT_HEADER.sub("", text)
    if "*" in text:
        text = _without_bullets(BOLD.sub(_unbold, text))
    text = ASIDE.sub(" ", _without_numbering(text))
    if found := STANDS_IN.search(text):
        raise unreadable("stands_in", found[0])
    return text


def _unbold(found: re.Match[str]) -> str:
    if found[1] == "*" and not re.search(r"[ ,:]", found[2]):
        raise unreadable("star", found[0])
    return found[2]


def _without_bullets(text: str) -> str:
    """Three lines that open with a star are a list; if there are just two, they could be two jokers."""
    bullets = len(STAR_BULLET.findall(text))
    lines = [line for line in text.split("\n") if line.strip() and not line.rstrip().endswith(":")]
    if bullets < max(2, len(lines)):
        return text
    if bullets == 2:
        raise unreadable("star", lines[0])
    return STAR_BULLET.sub("", text)


def _without_numbering(text: str) -> str:
    """Drop 1. 2. 3. from a list. No rank is 1, so numbers that count up from there are not cards."""
    expected = 1

    def drop(found: re.Match[str]) -> str:
        nonlocal expected
        if int(found[1]) != expected:
            return found[0]
        expected += 1
        return "\n"

    return LIST_NUMBER.sub(drop, text)
