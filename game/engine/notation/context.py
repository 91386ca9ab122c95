"""Step 4: decide from its neighbours whether a word such as "as", "a", "do" or "Rani" is part of a card."""

import re

from game.engine.cards import JOKER, SUIT_SIGNS
from game.engine.notation.groups import belong_together
from game.engine.notation.refusals import unreadable
from game.engine.notation.tokens import CARD_KINDS, PROSE_KINDS, Token, Tokens
from game.engine.notation.vocabulary import ALSO_NAMES, Part
from game.engine.notation.words import cards_of


def settle_words(tokens: Tokens, hand_size: int) -> None:
    _settle_speakers(tokens)
    _settle_numbering(tokens)
    _settle_words_or_cards(tokens, hand_size)
    signs_in_use = {sign.text for token in tokens if token.kind in "cm" for sign in token.signs}
    for found in tokens.find("[ry]|(?<![rno])s"):
        at = found.start()
        text = tokens[at].text
        if found[0] == "y":
            tokens.mark(_number_word_kind(tokens, at), at)
        elif found[0] == "s":
            tokens.mark(_suit_kind(tokens, at, not signs_in_use.isdisjoint(SUIT_SIGNS + "❤")), at)
        elif text in ("a", "A") and _is_article(tokens, at):
            tokens.mark("a", at)
        elif text.lower() in ALSO_NAMES and not text.islower() and _is_name(tokens, at):
            tokens.mark("x", at)


def _settle_speakers(tokens: Tokens) -> None:
    """“Asha:” at the start of a line says who is speaking."""
    for found in tokens.find(r"(?<![^\n)])[xzdrhf]{1,3}e{0,3}(?=:)"):
        words = tokens[found.start() : found.end()]
        named = [word for word in words if word.kind in "xzd" or word.text.lower() in ALSO_NAMES]
        if named and all(word in named for word in words if word.kind == "r"):
            tokens.senders[found.start()] = tokens.quote(*found.span())
            tokens.mark("e", found.start(), found.end() + 1)


def _settle_numbering(tokens: Tokens) -> None:
    """Drop the numbers of “1. … 2. …” and “Group 1 - …”. No rank is 1, so what counts up from it is none."""
    expected = 1
    for found in tokens.find(r"(?<=[LU])(?P<labelled>e?[nr])|\(?[nr][.):]|(?<![^\n])[nr](?=[cm])"):
        start, end = found.span()
        number = tokens[start + (found[0][0] in "e(")].text
        is_next = number == str(expected)
        if not found["labelled"]:
            if is_next and (not tokens.touches(start) or tokens.kind(start - 1) == "\n"):
                tokens.mark("\n", start, end)
                expected += 1
        elif number.isdecimal() and (
            tokens.kind(end) in ":=" or (is_next and tokens.kind(end) not in "rsojJk")
        ):
            tokens.mark("_" if tokens.kind(start - 1) == "L" else "e", start, end)
            expected += is_next


def _settle_words_or_cards(tokens: Tokens, hand_size: int) -> None:
    """“as”, “ah” and “HA” are cards among cards that are written the same way, and words among words."""
    doubtful = {found.start() for found in tokens.find("[dc]") if _is_doubtful(tokens, found.start())}
    if not doubtful:
        return
    styles = {_style(each) for at, each in enumerate(tokens) if each.kind in "cm" and at not in doubtful}
    alone = not styles and set(tokens.kinds).isdisjoint(PROSE_KINDS + "rs")
    whole_hand = tokens.card_count() == hand_size
    kinds = {}
    for at in sorted(doubtful):
        in_style = alone or _style(tokens[at]) in styles
        # Among cards that are all written one other way, even a gap in the hand does not make it a card.
        kinds[at] = _word_or_card(tokens, at, in_style, whole_hand and (in_style or len(styles) != 1))
    for at, kind in kinds.items():
        tokens.mark(kind, at)


def _word_or_card(tokens: Tokens, at: int, in_style: bool, whole_hand: bool) -> str:
    token, before, after = tokens[at], tokens.kind(at - 1), tokens.kind(at + 1)
    if token.text.lower() == "as":
        article = after == "a" or (after == "r" and tokens[at + 1].text.lower() == "a")
        then = tokens.kind(at + 2) if article else after
        may_be_ace = in_style and _may_join(tokens, at)
        if then in "wu" or (before in "rp" and then in "jJ"):  # with 8 as wild
            return "A"
        if before in "cmsjk(h" and then in "cmrjk" and (article or not in_style):
            return "A"
        if then == "j" and before in "cms(" and not whole_hand and token.text != "As":
            if may_be_ace:
                raise unreadable("word_or_card", token.text)
            return "A"
        if article or (after == "L" and not may_be_ace and not whole_hand):
            return "f"
    words_follow = after in PROSE_KINDS + "aL"
    if not in_style and (words_follow or (token.signs[0].part is Part.SUIT and not token.text.isupper())):
        return "f"
    if before in "xzhqHv" and (words_follow or after in ".e\n"):
        return "f"
    joins = token.text.lower() != "as" and _may_join(tokens, at)
    if whole_hand or (in_style and before not in "xzhq" and (joins or not words_follow)):
        return "c"
    raise unreadable("word_or_card", token.text)


def _is_doubtful(tokens: Tokens, at: int) -> bool:
    token = tokens[at]
    if token.kind == "d":
        return True
    if len(token.text) == 2 and token.text.isalpha() and token.signs[0].part is Part.SUIT:  # HQ, DJ
        return True
    return token.text == "AS" and at + 1 < len(tokens) and tokens[at + 1].text in ("A", "AN", "THE", "WILD")


def _style(token: Token) -> tuple[bool, bool]:
    """Whether the suit comes first, and whether it is a small letter."""
    suits = [sign.text for sign in token.signs if sign.part is Part.SUIT]
    return token.signs[0].part is Part.SUIT, bool(suits) and suits[0].islower()


def _may_join(tokens: Tokens, at: int) -> bool:
    """Whether the card could be in one group with the card before it, as in “qs ks as”."""
    pair = tokens.kind(at - 1) in "cmkd" and cards_of(tokens[at - 1].signs)[-1:] + cards_of(tokens[at].signs)
    return bool(pair) and belong_together([*(pair or ()), JOKER])


def _is_name(tokens: Tokens, at: int) -> bool:
    """Whether Raja or Rani is a person: one who holds cards, or is among words and far from any suit."""
    before, after = tokens.kind(at - 1), tokens.kinds[at + 1 : at + 3]
    if re.match("H|of|f[afrcm]", after) and before not in "so":
        return True
    among_words = after[:1] in tuple("xzhqf") or before in "xzh"
    return among_words and "s" not in tokens.kinds[max(at - 6, 0) : at + 7]


def _is_article(tokens: Tokens, at: int) -> bool:
    """Whether “a” is the article. Where it is left as an ace, `suits` refuses what is still in doubt."""
    small, before, after = tokens[at].text == "a", tokens.kind(at - 1), tokens.kinds[at + 1 : at + 3]
    if before in "ro-" or tokens.touches(at + 1):
        return False
    names_wild = re.search("[wuj]C?[i:=]?$", tokens.kinds[max(at - 3, 0) : at])
    if tokens.kind(at + 1) in PROSE_KINDS + "Lwu" and after[0] != "i":
        return (small and after[0] != "q") if names_wild else (small or before not in CARD_KINDS)
    if (after == "ro" and len(tokens[at + 1].text) > 2) or (
        after[:1] == "r" and names_wild and before == "i"
    ):
        return True  # A king of hearts; the joker is a 7.
    if not small and before in CARD_KINDS + ",":
        return False
    if re.match("[jk](?![rso])", after):
        return before not in "wu"
    return small and before not in CARD_KINDS and not names_wild and bool(re.match("c|r[os]|nP", after))


def _suit_kind(tokens: Tokens, at: int, among_signs: bool) -> str:
    """A heart after “thanks” is an emoji, and “h” after “kitne” is “hai”."""
    before, after = tokens.kind(at - 1), tokens.kinds[at + 1 : at + 4].lstrip(":-o(")
    if before in "y-" or (before == "m" and tokens.touches(at)) or re.match("[rnyp]", after):
        return "s"
    if tokens[at].text[0].isalpha():
        return "h" if before in "hqPia" and after[:1] != "c" else "s"
    lost_rank = among_signs or before in "rsm" or (before == "c" and tokens[at].text in "♠♦♣")
    return "s" if lost_rank and before not in PROSE_KINDS + "e" else "e"


def _number_word_kind(tokens: Tokens, at: int) -> str:
    word = tokens[at]
    before, after = tokens.kinds[max(at - 2, 0) : at], tokens.kinds[at + 1 : at + 3]
    if after[:1] in ("j", "J") or (after[:1] == "k" and word.text.lower() != "do"):
        return "y"
    if word.signs[0].value == 0 and after == "so":  # ek hukum ka ikka
        return "a"
    if re.search("so?$", before) or re.match("o?s", after):
        if word.signs[0].value == 0:
            raise unreadable("one", word.text)
        return "r"
    in_list = after == ",y" or (before == "r," and after[:1] in ",|.\n")  # हुकुम चार, पांच, छह
    if in_list or before.endswith(("r", "y")) or after.startswith(("r", "y", "c", "m", "p", "k")):
        if word.text.lower() in ("do", "दो") or word.signs[0].value == 0:
            raise unreadable("changes_hand", word.text)
        return "r"
    return "r" if re.search("[wuj][iC:=]?$", before) or after[:1] == "w" else "h"
