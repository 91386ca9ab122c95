"""Step 9: skip the words round the cards, unless they may be saying that a card is not in the hand.

No list holds every way to say "need" or "threw" in every language. So besides the words that it knows, the
reader looks at the shape: one or two cards set apart beside other words are a remark, and are refused.
"""

import re
from itertools import pairwise

from game.engine.cards import JOKER
from game.engine.notation.groups import Gap, TypedCard, find_cuts
from game.engine.notation.refusals import unreadable
from game.engine.notation.tokens import CARD_KINDS, Tokens
from game.engine.notation.vocabulary import FIRST_PERSON

ENDS_CLAUSE = re.compile(r"[\n,.;|!/)]")
CHANGES = "[vNwu]"
NOT_IN_A_LIST = "[xzhqHPAt]|^i(?!&)"
"""Words that do not just lead from one card to the next, as “and then my set is” does."""
DOUBTFUL = "[xzqH]|^i(?![&a]|f*L)"
SKIPPED = re.compile(rf"[^{CARD_KINDS}_\n]+")
MARKS = ",.;|!/():=-&"


def check_prose(tokens: Tokens, cards: list[TypedCard], cuts: list[int], hand_size: int) -> None:
    """Raise `UnreadableText` at the first word that could change the hand."""
    kinds = tokens.kinds
    if "V" in kinds:
        raise unreadable("changes_hand", tokens[kinds.index("V")].text)
    if not cards:
        if found := re.search("[xz]", kinds) or re.search("[a-zA-Z]", kinds):
            raise unreadable("unknown", tokens[found.start()].text)
        return
    _check_senders(tokens, cards)
    _check_bare_labels(tokens, cards, cuts)
    spoken = [
        at
        for at in range(1, len(cards))
        if re.search(f"{NOT_IN_A_LIST}|{CHANGES}|[iL]", kinds[cards[at - 1].end : cards[at].start])
    ]
    pieces = [cards[start:end] for start, end in pairwise(sorted({*cuts, *spoken}))]
    for index, piece in enumerate(pieces):
        start = pieces[index - 1][-1].end if index else 0
        end = pieces[index + 1][0].start if index + 1 < len(pieces) else len(kinds)
        set_apart = len(piece) < 3 and (len(pieces) > 1 or piece[0].card == JOKER)
        if start < piece[0].start:
            _check_before(tokens, start, piece[0].start, set_apart, len(cards) == hand_size)
        if piece[-1].end < end:
            _check_after(tokens, piece[-1].end, end, set_apart, piece[-1].card == JOKER)


def _refuse(tokens: Tokens, start: int, end: int, pattern: str) -> None:
    """Refuse the word at which `pattern` ends, if it is found among these tokens."""
    if found := re.search(pattern, tokens.kinds[start:end]):
        token = tokens[start + found.end() - 1]
        raise unreadable(
            {"w": "wild", "u": "wild", "z": "unknown"}.get(token.kind, "changes_hand"), token.text
        )


def _check_before(tokens: Tokens, start: int, end: int, set_apart: bool, whole_hand: bool) -> None:
    """Look at the words that lead up to some cards."""
    kinds = tokens.kinds[start:end]
    clause = end - len(ENDS_CLAUSE.split(kinds)[-1])
    sentence = start + kinds.rfind(".") + 1
    _refuse(tokens, sentence if set_apart else clause, end, CHANGES)
    _refuse(tokens, sentence, end, rf"{CHANGES}(?=[CLP]?[:\n-]+$)")
    _refuse(tokens, start, end, "z(?=[^a-zA-Z]*$)")
    introduced = start == 0 and re.search(r"(?:[fH&L:]|[UCf]i)[ae(]{0,4}$", kinds) and "q" not in kinds
    if set_apart and not introduced:
        _refuse(tokens, clause, end, NOT_IN_A_LIST)
    elif start and not whole_hand:
        _refuse(tokens, clause, end, DOUBTFUL)


def _check_after(tokens: Tokens, start: int, end: int, set_apart: bool, joker: bool) -> None:
    """Look at the words that follow some cards."""
    clause = start + len(ENDS_CLAUSE.split(tokens.kinds[start:end])[0])
    _refuse(tokens, start, clause, f"^[^q]*?{CHANGES}" if set_apart else f"^[ifhae(:=-]{{0,3}}{CHANGES}")
    _refuse(tokens, start, end, "^[^a-zA-Z]*z(?![xzhqHfi])")
    if set_apart:
        runs_on = clause == end < len(tokens)
        _refuse(tokens, start, clause, NOT_IN_A_LIST if runs_on or joker else "^[^q]*?[xzH]")


def _check_senders(tokens: Tokens, cards: list[TypedCard]) -> None:
    """The cards must all be in one person's messages, and under no heading that is new to the reader."""
    starts = sorted(tokens.senders)
    senders = [
        tokens.senders[start]
        for start, end in pairwise([*starts, len(tokens)])
        if re.search(f"[{CARD_KINDS}]", tokens.kinds[start:end])
    ]
    if senders and cards[0].start < starts[0]:
        raise unreadable("changes_hand", senders[0])
    for sender in senders:
        if sender != senders[0]:
            raise unreadable("two_senders", sender)
    between = tokens[cards[0].end : cards[-1].start]
    if any(token.text.lower() in FIRST_PERSON for token in between):  # Ravi has …, I have …
        _refuse(tokens, 0, cards[0].start, "H")


def _check_bare_labels(tokens: Tokens, cards: list[TypedCard], cuts: list[int]) -> None:
    """“Set” with no colon may be just a word, so it divides groups only if each of them has a label."""
    labels = re.findall("L+_?[:=)-]?", tokens.kinds)
    if not labels or any(label[-1] != "L" for label in labels):
        return
    added = set(cuts) - set(find_cuts(cards, ignored=Gap.LABEL))
    if added and (len(labels) <= len(added) or cuts[1] < 3):
        raise unreadable("label", tokens[tokens.kinds.index("L")].text)


def skipped_phrases(tokens: Tokens) -> tuple[str, ...]:
    """The stretches of text that had no part in the reading."""
    phrases = []
    for found in SKIPPED.finditer(tokens.kinds):
        if found[0].strip(MARKS + "aotLC"):
            start = found.end() - len(found[0].lstrip(MARKS))
            end = found.start() + len(found[0].rstrip(MARKS))
            end += end < found.end() and tokens[end].text == "?"
            phrases.append(tokens.quote(start, end))
    return tuple(phrases)
