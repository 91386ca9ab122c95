"""Step 5: read the phrases that are about cards without being cards: the wild, counts and totals."""

import re
from dataclasses import dataclass

from game.engine.cards import JACK, JOKER, NO_WILD, Card, Wild
from game.engine.notation.groups import Gap
from game.engine.notation.refusals import unreadable
from game.engine.notation.tokens import CARD_KINDS, Token, Tokens
from game.engine.notation.vocabulary import COUNT_WORDS, Part
from game.engine.notation.words import Meaning, number_refusal

JOKER_SIGNS = (Meaning(Part.JOKER, 0, "joker"),)
CARD = r"(?:c|ro?s|so?r)"
SUBJECT = r"(?P<subject>[wu]{1,2}C?[jJ]?|[jJ][wu]?)C?"
LINK = r"(?P<link>(?:[hfAaUC]{1,4}(?=[i:=]))?(?:i[:=-]?|[:=]-?|-))"
EDGE = "\n,.;|!/()_e"
"""Kinds that end a clause."""
OPENS = rf"(?<![^{EDGE}:&-])"
CLOSES = rf"(?![^{EDGE}:&hfqP-])"

WILD_PHRASES = (
    # 8 is joker, eights are wild, 8 ka joker, 8 (wild)
    rf"(?<![ro-])(?<!r,)(?<![jwu][i:=])a?(?P<value>[rp])C?(?P<link>[iAo=]|\((?=[jw]\)))?a?{SUBJECT}(?![rso])i?",
    # wild 8, joker is 7 of hearts, cut card: JK
    rf"(?<![rN])a?{SUBJECT}(?:{LINK}|(?<![jJ])\n|(?<![jJ])\()?a?(?P<value>{CARD}|[rpkN]|(?<![w])j)(?![rso])i?",
    # 7D is the joker, 7D cut, 7D joker hai
    rf"{OPENS}a?(?P<value>{CARD}|k)(?P<link>i|(?=[jJ]i))?a?{SUBJECT}i?{CLOSES}",
)
COUNT_PHRASES = (
    rf"(?P<card>{CARD}|[jJk])(\()?(?P<count>X)(?(2)\))",
    rf"(?P<count>X)(?P<card>{CARD}|[jJk])",
    r"(?<![rs-])(?<!r,)(?P<count>[rny])f?(?P<card>J|[jk](?![rso]))",
    r"(?<=os)(?P<count>[rny])f?(?P<card>J)",
)
MAX_COUNT = 6
NOTE_PHRASES = (
    rf"(?<=[{CARD_KINDS}])\((?P<link>[fhq]?[A=i])?a?(?P<note>wC?j?C?|[jk]|{CARD}|r)\)",
    rf"(?<=[{CARD_KINDS}])(?P<link>[fhq]?[A=])a?(?P<note>wC?j?C?|j|{CARD}|r(?![rso]))",
)


@dataclass(slots=True)
class StatedWild:
    wild: Wild
    piece: str
    could_be_held: bool
    """The phrase names a card, which may also be read as one in the hand."""


def read_stated_wilds(tokens: Tokens, hand_size: int) -> list[StatedWild]:
    """Every phrase that says what is wild. Their tokens are marked as read."""
    for found in tokens.find(rf"{OPENS}k(?=[i:=]a?[rp])"):  # 🃏 = 8
        tokens.mark("j", found.start())
    if not re.search("[wujJ]", tokens.kinds):
        return []
    stated = []
    for found in tokens.find(r"Na?(?:[wu]{1,2}[jJ]?|(?P<joker>[jJk]))C?|(?P<after>[jJ])v(?=i?(?![^\n,.]))"):
        if found["joker"] or (found["after"] and tokens.kind(found.start() - 1) in EDGE):
            tokens.mark("h", *found.span())  # “No joker” is about the hand.
        elif not found["after"]:
            stated.append(StatedWild(NO_WILD, tokens.quote(*found.span()), False))
            tokens.mark("_", *found.span())
    _mark_plurals(tokens)
    count = tokens.card_count()
    for pattern in WILD_PHRASES:
        for found in tokens.find(pattern):
            others = count - 1 - bool(re.search("[jk]", found["subject"]))
            if _states_wild(tokens, found, whole_hand=others >= hand_size):
                wild = wild_of(tokens[found.start("value") : found.end("value")])
                sure = "u" in found["subject"] and found["link"]
                stated.append(
                    StatedWild(wild, tokens.quote(*found.span()), wild.cut is not None and not sure)
                )
                tokens.mark("_", *found.span())
    return stated


def wild_of(value: list[Token]) -> Wild:
    """The wild that a rank, a card, a joker or "none" names."""
    parts = {sign.part: sign.value for token in value for sign in token.signs}
    if Part.JOKER in parts:
        return Wild.from_cut(JOKER)
    if Part.SUIT in parts:
        return Wild.from_cut(Card.of(parts[Part.RANK], parts[Part.SUIT]))
    return Wild(parts[Part.RANK]) if parts else NO_WILD


def _mark_plurals(tokens: Tokens) -> None:
    """In “8s are wild” and “jokers are 8s” there is no eight of spades."""
    for found in tokens.find(rf"(?:{OPENS}|(?<=[afh]))c(?=[wJ]{CLOSES})|c(?=[iA]a?[wjJ])|(?<=[wjJ]i)c"):
        at = found.start()
        token = tokens[at]
        verbs = {each.text.lower() for each in tokens[max(at - 1, 0) : at + 2] if each.kind in "iA"}
        if token.text[-1] == "s" and len(token.text) < 4 and not verbs & {"is", "was", "as"}:
            token.signs = token.signs[:1]
            tokens.mark("p", at)


def _states_wild(tokens: Tokens, found: re.Match[str], whole_hand: bool) -> bool:
    """Whether a match says what is wild, and is not cards in the hand. Raises where it could be either."""
    judge = _rank_is_wild if found["value"] in ("r", "p", "N") else _card_is_wild
    verdict = judge(tokens, found, whole_hand)
    if verdict is None:
        raise unreadable("wild", tokens.quote(*found.span()))
    return verdict


def _among_cards(tokens: Tokens, start: int) -> bool:
    return tokens.kind(start - 1) in CARD_KINDS or (tokens.kind(start - 1) == "-" and tokens.touches(start))


def _rank_is_wild(tokens: Tokens, found: re.Match[str], whole_hand: bool) -> bool | None:
    """A rank beside “joker” may have lost its suit, or be a count."""
    start, end = found.span()
    subject, link, following = found["subject"], found["link"], tokens.kinds[end : end + 2]
    plain = subject not in ("j", "J") or link == "i"
    if found.start("subject") < found.start("value"):
        if plain or whole_hand:
            return following != "-r"
        return not _among_cards(tokens, start) and (bool(link) or following not in (",r", "-r"))
    if link:
        return plain or whole_hand or not _among_cards(tokens, start)
    if tokens.kind(start - 1) == "s" and tokens.kind(start - 2) not in "ro":  # ♥ 4 joker
        return False
    if not plain and tokens[found.start("value")].signs[0].value in (1, 2):  # 2 jokers
        return None if found[0].endswith("ji") else False
    apart = not _among_cards(tokens, start) and tokens.kind(end) not in CARD_KINDS
    return plain or (subject == "j" and (whole_hand or apart))


def _card_is_wild(tokens: Tokens, found: re.Match[str], whole_hand: bool) -> bool | None:
    """A card beside “wild” or “joker” may be the cut card or one in the hand."""
    start, end = found.span()
    subject, link, after = found["subject"], found["link"] or "", tokens.kind(end)
    card_first = found.start("value") < found.start("subject")
    among_cards = _among_cards(tokens, start)
    if subject in ("j", "J") and link in ("", "-"):  # They are two cards, unless there is no room for them.
        if card_first or (whole_hand and after in EDGE + "hfq"):
            return whole_hand or None
        last_line = start > 0 and tokens.kind(start - 1) == "\n" and end == len(tokens)
        return None if (last_line or (link and not among_cards)) and after in EDGE else False
    if subject in ("j", "J") and among_cards and link[-1] in ":=" and not whole_hand:  # JD QD joker=KD
        return False
    if "u" in subject and link:
        return True
    heads_cards = after in CARD_KINDS and not card_first and (start > 0 or not whole_hand)
    after_meld = re.search(f"[{CARD_KINDS}o]{{3}}$|m$", tokens.kinds[max(start - 3, 0) : start])
    could_be_held = not whole_hand and (subject == "J" or (among_cards and not after_meld))
    in_list = re.search("(?<!c)c,$", tokens.kinds[max(start - 3, 0) : start]) or re.match(
        ",c(?!c)", tokens.kinds[end : end + 3]
    )
    return None if heads_cards or could_be_held or (in_list and not link and not whole_hand) else True


def read_counts(tokens: Tokens) -> None:
    """Repeat the card in “joker x2”, “2x KS” and “two jokers”."""
    if not re.search("X|[rny]f?[Jjk]", tokens.kinds):
        return
    for pattern in COUNT_PHRASES:
        for found in tokens.find(pattern):
            if count := _count(tokens, found):
                counted = tokens[found.start("card") : found.end("card")]
                signs = tuple(sign for token in counted for sign in token.signs) or JOKER_SIGNS
                start, end = found.span()
                tokens[start] = Token("m", tokens.quote(start, end), tokens[start].start, tokens[end - 1].end)
                tokens[start].signs = signs * count
                tokens.mark("_", start, end)
                tokens.mark("m", start)


def _count(tokens: Tokens, found: re.Match[str]) -> int:
    """How many copies a match asks for; 0 if it is no count after all."""
    counter = tokens[found.start("count")]
    text = counter.text.lower()
    if counter.kind == "X":
        leads = found.start("count") < found.start("card")
        return int(re.sub(r"\D", "", text)) if text[0].isdecimal() == leads or "times" in text else 0
    if text == "1":
        return 1
    count = counter.signs[0].value + 1 if len(counter.signs) == 1 else 0
    if counter.kind == "r" and (count == 1 or (found["card"] != "J" and text not in COUNT_WORDS)):
        return 0  # “9S 9D 2 JK” has lost a suit.
    return count if count <= MAX_COUNT else 0


def skip_numbers(tokens: Tokens) -> None:
    """Skip totals (“= 30”, “10 points”) and counts of other things (“13 cards”). The rest are ranks."""
    for found in tokens.find("=(?:[nr]&)+[nr](?![rso])"):  # = 10+10+5
        tokens.mark("e", *found.span())
    for found in tokens.find("n|r(?!o?s|r(?![PUC]))"):
        at = found.start()
        token = tokens[at]
        if _is_other_number(token, tokens.kinds[max(at - 3, 0) : at], tokens.kinds[at + 1 : at + 4]):
            tokens.mark("e", at)
        elif not token.signs:
            raise unreadable(
                number_refusal(token.text), tokens.quote(at, at + 1 + (tokens.kind(at + 1) == "s"))
            )
        elif token.kind == "n":
            tokens.mark("m", at)


def _is_other_number(token: Token, before: str, after: str) -> bool:
    """Whether a number with these kinds round it is anything but ranks."""
    suit_near = re.match("[-,&t]?[rn](?![PUC])|[-ojk]?s", after) or re.search("(?<![ro])s[o:]?r*$", before)
    if token.signs and suit_near:
        return token.kind == "n" and bool(re.search("[P=]i?$", before))
    labelled = bool(re.match("h?[PUCL]", after) or re.search("(?:P[i:=-]{0,2}|U|=)$", before))
    if token.kind == "r":
        is_number = 0 < token.signs[0].value < JACK and token.text not in "tT"
        return labelled and is_number and not re.search("r$|[jk]=$", before)
    # “4H 5H 67” may have lost a suit, and 1 and 11 to 14 may be meant as ranks.
    could_be_ranks = 0 < int(token.text[:3]) < 15 or (token.signs and before[-1:] in CARD_KINDS + ",\n")
    return labelled or not (could_be_ranks or after.startswith(("s", "o")))


def mark_notes(tokens: Tokens) -> None:
    """Mark what may be a note on the card before it: “(joker)”, “as joker”, “= KD”. `jokers` decides."""
    if not re.search("[(A=]", tokens.kinds):
        return
    for pattern in NOTE_PHRASES:
        for found in tokens.find(pattern):
            (start, end), at = found.span(), found.start("note")
            if found["note"] == "r":  # “joker as K” can only be a note, but “joker = 8” may be much else.
                if (
                    tokens.kind(start - 1) in "jk"
                    and found["link"]
                    and (found[0] != "=r" or tokens[at].text.isalpha())
                ):
                    tokens.mark("e", start, end)
                continue
            if "w" in found["note"]:
                tokens[at].signs = JOKER_SIGNS
                tokens.mark("_", at, found.end("note"))
                tokens.mark("j", at)
            tokens.mark("_", start, at)
            tokens[at].gap = Gap.NOTE if found["link"] or "w" in found["note"] else Gap.ASIDE
            tokens[at].note = (start, end)
            if found[0][0] == "(":
                tokens.mark("_", end - 1)
                for following in tokens[end : end + 1]:
                    following.gap |= Gap.AFTER_ASIDE


def check_leftovers(tokens: Tokens) -> None:
    """Refuse what names cards but was no part of any phrase."""
    for found in tokens.find("[rny]?[pJ]|X|y"):
        raise unreadable("several" if found[0][-1] in "pJ" else "changes_hand", tokens.quote(*found.span()))
    # In “spades 4 5 6, two joker”, the two may be a spade or a count.
    for found in tokens.find("(?<=r,)r[jk](?![rso])"):
        if tokens[found.start()].text.lower() in COUNT_WORDS:
            raise unreadable("several", tokens.quote(*found.span()))
    # “three 4s” and “a set of 4s” are not spades.
    for found in tokens.find(r"(?:(?<![r-])r|Lo)c(?![cjk])|(?<![r-])rc"):
        count, card = tokens[found.start()], tokens[found.end() - 1]
        if card.text[-1] == "s" and (count.kind == "L" or count.signs[0].value in (1, 2, 3)):
            raise unreadable("several", tokens.quote(*found.span()))
