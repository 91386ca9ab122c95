"""Hands inside chats and sentences are read right or refused."""

import json
import random
import re
from pathlib import Path

import pytest

from game.engine import Rules, UnreadableText, Wild, to_codes
from game.engine.notation import read_hand

CASES = Path(__file__).parents[1] / "cases"
HAND = "5C 6C 7C JD QD JK KS 2H 9H 4S 4D 10C AC"
GROUPS = "4H 5H 6H | 9S 9D 9C"


def lines(name):
    return [line for line in (CASES / name).read_text(encoding="utf-8").splitlines() if line[0] != "#"]


def outcome(text, wild=None):
    """The groups and the stated wild, or "!" and the piece that is refused."""
    try:
        reading = read_hand(text, wild and Wild.from_code(wild))
    except UnreadableText as refusal:
        return f"!{refusal.facts['piece']}"
    stated = f" @{reading.stated_wild.code}" if reading.stated_wild else ""
    return " | ".join(map(to_codes, reading.groups)) + stated


@pytest.mark.parametrize(
    "case", [json.loads(line) for line in lines("chat.jsonl")], ids=lambda case: case["text"]
)
def test_chat_cases(case):
    found = outcome(case["text"], case.get("wild"))
    if found.startswith("!"):
        assert case.get("may_refuse") or case["error_names"] in found
    else:
        stated = f" @{case['states_wild']}" if "states_wild" in case else ""
        assert found == " | ".join(map(" ".join, case["groups"])) + stated


@pytest.mark.parametrize("line", lines("pasted.txt"))
def test_pasted_cases(line):
    line = re.sub(r"\bG\b", GROUPS, re.sub(r"\bF\b", HAND, line.replace(r"\n", "\n")))
    wild, text, expected = re.fullmatch(r"(?s)(?:\{(\w+)\} )?(.*) => (.*)", line).groups()
    found = outcome(text, wild)
    if expected.startswith("!"):
        assert found.startswith("!")
        assert expected[1:] in found
    else:
        assert found == expected


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        (HAND, ()),
        ("Pure: 4 5 6 of hearts and a joker, wild 8", ()),
        ("Meena has 4H 5H 6H, how many points? 😭", ("Meena has", "how many points? 😭")),
        ("[04/01/27, 9:41 PM] मीना: JD QD joker (as KD)", ("[04/01/27, 9:41 PM] मीना:", "(as KD)")),
        ("என்னிடம் 4H 5H 6H இருக்கு", ("என்னிடம்", "இருக்கு")),
    ],
)
def test_skipped_words_are_given_whole(text, skipped):
    assert read_hand(text).skipped == skipped


@pytest.mark.parametrize(
    ("sent", "text", "used"),
    [(None, "wild 7", "7"), ("7", "cut 7D", "7D"), ("7H", "wild 7", "7H"), ("3", "hi", "3")],
)
def test_the_more_exact_wild_is_used(sent, text, used):
    assert read_hand(f"{HAND}, {text}", sent and Wild.from_code(sent)).wild.code == used


def test_twenty_one_cards_need_the_same_cut_card_and_have_more_jokers():
    rules, cut = Rules.of("21-card"), Wild.from_code("7D")
    assert to_codes(read_hand("JS QS 8D (joker)", cut, rules).cards) == "JS QS 8D"
    with pytest.raises(UnreadableText) as refusal:
        read_hand("JS QS KS, cut card: 7H", cut, rules)
    assert refusal.value.code == "wild_conflict"


@pytest.mark.parametrize(
    "hand",
    [
        HAND,
        "5♣ 6♣ 7♣, J♦ Q♦ 8♥, K♠ 2♥ 9♥ 4♠ 4♦ 10♣ A♣",
        "345H | 9S 10S JS | KC KD KS | 2C 2H 2D 2S",
        "4H, 5H, 6H, KS",
    ],
)
@pytest.mark.slow
def test_ordinary_words_and_names_never_change_the_reading(hand):
    words, names = (" ".join(lines(name)).split() for name in ("words.txt", "names.txt"))
    rng = random.Random(11)
    expected, read = outcome(hand, "3"), 0
    mixes = [[word] for word in words + names] + [rng.choices(words + names, k=3) for _ in range(400)]
    for mix in mixes:
        pieces = hand.split()
        for word in mix:
            pieces.insert(rng.randrange(len(pieces) + 1), word)
        found = outcome(" ".join(pieces), "3")
        assert found == expected or found.startswith("!"), " ".join(pieces)
        read += found == expected
    assert read > len(mixes) / 5


def test_any_name_may_hold_a_hand():
    for name in " ".join(lines("names.txt")).split():
        assert outcome(f"{name} has {HAND}") == outcome(f"{name}: {HAND}") == HAND, name
