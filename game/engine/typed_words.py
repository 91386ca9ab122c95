"""The second step in reading typed cards: find the ranks, suits and jokers, and what lies between them."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from game.engine.cards import BY_CODE, RANKS
from game.engine.typed_text import unreadable


class Gap:
    """What stands between two signs, as bits of a plain number: an `IntFlag` is several times slower."""

    FIRM, BAR, BRACKET, LABEL, SEMICOLON, LINE, SLASH, COMMA, STOP, DASH, SPACE, AND, COLON, TO = (
        1 << bit for bit in range(14)
    )


TOUCHING = 0


class Part(Enum):
    RANK = auto()
    SUIT = auto()
    JOKER = auto()


@dataclass(slots=True)
class Sign:
    """A rank, a suit or a joker, as typed."""

    part: Part
    value: int
    text: str
    word: str
    """All that was run together with it, to quote in a message."""
    gap: int
    """What came before it."""

    @property
    def spelt_out(self) -> bool:
        return len(self.text) > 2


RANK_NAMES = (
    *("ace ikka ekka", "two deuce", "three", "four", "five", "six", "seven", "eight", "nine", "ten t"),
    *("jack knave gulam ghulam", "queen begum rani", "king badshah raja"),
)
SUIT_NAMES = (
    "s ♠ spade spades hukum",
    "h ♥ heart hearts paan",
    "d ♦ diamond diamonds dice eent",
    "c ♣ club clubs clover clovers chidi",
)
JOKER_NAMES = "jk jkr pj joker jocker ★ * ★jkr ★joker"
MEANINGS = {
    name: (part, value)
    for part, spellings in (
        (Part.RANK, [f"{rank.lower()} {names}" for rank, names in zip(RANKS, RANK_NAMES, strict=True)]),
        (Part.SUIT, SUIT_NAMES),
        (Part.JOKER, [JOKER_NAMES]),
    )
    for value, names in enumerate(spellings)
    for name in names.split()
}

GROUP_NAMES = (
    "pure|impure|sequences?|seq|runs?|sets?|life|groups?|melds?|trail|trio|triplet|tunn?ela|dublee|"
    "ungrouped|unmatched|deadwood|rest|remaining|left|leftovers?|loose|others?|extra|discard|finish"
)
FILLERS = (
    "of|the|my|i|have|got|hold|is|are|this|here|hands?|cards?|rank|suit|printed|natural|red|black|"
    "first|second|third|fourth|1st|2nd|3rd|4th|valid|invalid|show|please|pls|check|hi|in|over"
)
LAST_JOKER = r" ?(?:joker|jkr?|pj|[★*]) ?(?:$|[^\w ])"
"""A plus sign before this adds a joker to its group; elsewhere it divides groups."""
BETWEEN = {
    Gap.FIRM: r"\|\|",
    Gap.BAR: r"\|",
    Gap.BRACKET: r"[][(){}<>]",
    Gap.LABEL: rf"(?:{GROUP_NAMES})(?: ?#?\d(?= ?[:=)]| -)|\b)",
    Gap.SEMICOLON: ";",
    Gap.LINE: r"\n",
    Gap.SLASH: r"[/\\]",
    Gap.COMMA: ",",
    Gap.TO: r"(?:to|through|thru)\b|(?<=[^\s.])\.\.(?=[^\s.])",
    Gap.STOP: rf"\.+|[•·!?]|\+(?!{LAST_JOKER})",
    Gap.DASH: "-",
    Gap.AND: r"[&+]|(?:and|with|plus)\b",
    Gap.COLON: "[:=]",
    Gap.SPACE: rf"""[ "'`_~]+|(?:{FILLERS})\b|an? (?=(?:joker|printed|{GROUP_NAMES})\b)""",
}
_KNOWN_GAPS = "|".join(f"({pattern})" for pattern in BETWEEN.values())
GAP_OF_GROUP = dict(enumerate(BETWEEN, start=1))
PIECE = re.compile(rf"{_KNOWN_GAPS}|(?:[^\W_]|[♠♥♦♣★*]|'(?=s\b))+|.", re.I)
SIGN = re.compile("|".join(map(re.escape, sorted([*MEANINGS, "of"], key=len, reverse=True))), re.I | re.A)

NESTED_LIST = re.compile(r"\[\s{0,40}\[")
LONE_JOKER = re.compile(r"[(\[{] ?((?:printed )?(?:joker|jkr?|pj|★(?:jkr)?|\*)) ?[)\]}]", re.I)
SPEAKER = re.compile(r"[^\W\d_]{3,20}(?:[ '][^\W\d_]{1,20}){0,3}:(?=[^:]*$)")
WILD_TALK = re.compile(r"\b(?:wild\w*|cut|paplu)\b[^\n,;|]{0,12}|\bjoker(?: card)? ?(?:[:=]|is\b) ?\w+", re.I)
SEVERAL_JOKERS = re.compile(
    r"\b(one|two|three|[1-3]) (?:printed )?jokers\b|\b(one|1) (?:printed )?joker\b", re.I
)
ARTICLE = re.compile(r"\b(?:a (?=(?:king|queen|jack) of)|an (?=ace|eight|8))", re.I)
# Ordinary words and plurals that happen to spell cards: “hat”, “ash”, “kings”.
NOT_CARDS = re.compile(
    r"[a-z]*(?:at|ta)[a-z]*|[at][shdc]{2,}|(?:ace|two|three|four|five|\w+(?:en|ng|ck|ht|ne))s"
)
LOOSE_STAR = re.compile(r"★\s{1,3}JKR|(?<!\S)(?:\*\w{1,2}[SHDC♠♥♦♣]|\w{1,2}[SHDC♠♥♦♣]\*)(?![^\s,])", re.I)


def read_signs(text: str) -> list[Sign]:
    """The signs of undressed text. Raises `UnreadableText` at the first piece that is none."""
    if found := WILD_TALK.search(text):
        raise unreadable("wild", found[0])
    if found := LOOSE_STAR.search(text):
        raise unreadable("star", found[0])
    exact_list = NESTED_LIST.search(text)
    if not exact_list:
        text = LONE_JOKER.sub(r" \1 ", text)
    text = ARTICLE.sub("", SEVERAL_JOKERS.sub(_each_joker, _without_speaker(text)))

    signs: list[Sign] = []
    gap = Gap.FIRM
    for piece in PIECE.finditer(text):
        if piece.lastindex is None:
            signs += _signs_of_word(piece[0], gap)
            gap = TOUCHING
        elif exact_list and GAP_OF_GROUP[piece.lastindex] == Gap.BRACKET:
            gap |= Gap.FIRM
        else:
            gap |= GAP_OF_GROUP[piece.lastindex]
    return signs


def _without_speaker(text: str) -> str:
    """Drop an opening “Asha:”, unless it names cards, as “Hearts:” does."""
    found = SPEAKER.match(text)
    if found and not any(
        word.lower() in MEANINGS or word.upper() in BY_CODE for word in found[0][:-1].split()
    ):
        return text[found.end() :]
    return text


def _each_joker(found: re.Match[str]) -> str:
    count = (found[1] or found[2]).lower()
    return " ".join(["JK"] * (MEANINGS[count][1] + 1 if count in MEANINGS else 1))


def _signs_of_word(word: str, gap: int) -> list[Sign]:
    if SIGN.sub("", word) or NOT_CARDS.fullmatch(word.lower()):
        if re.match(r"1[1-4](?!\d)", word):
            raise unreadable("court", word)
        raise unreadable("one" if re.match(r"(1|one)(?![\do])", word, re.I) else "unknown", word)
    signs = []
    for found in SIGN.finditer(word):
        if meaning := MEANINGS.get(found[0].lower()):
            signs.append(Sign(*meaning, found[0], word, gap))
            gap = TOUCHING
    if "jk" in word.lower():
        _check_jack_king(signs)
    return signs


def _check_jack_king(signs: list[Sign]) -> None:
    """Among ranks that share a suit, as in JKQh, the letters JK need not be a joker."""
    parts = [sign.part for sign in signs]
    if parts.count(Part.RANK) == parts.count(Part.SUIT) > 1:
        return
    suit_first = parts[:1] == [Part.SUIT]
    before, after = (Part.SUIT, Part.RANK) if suit_first else (Part.RANK, Part.SUIT)
    for index, sign in enumerate(signs):
        if sign.text.lower() != "jk":
            continue
        previous, following = parts[max(index - 1, 0) : index], parts[index + 1 : index + 2]
        could_share = Part.RANK in (previous if suit_first else following)
        if could_share or before in previous or after in following:
            raise unreadable("jack_king", sign.word)
