import json
import random
from pathlib import Path

import pytest

from game.engine.cards import CARDS, WILDS, to_codes
from game.engine.errors import UnreadableText
from game.engine.notation import MAX_TEXT, read_cards, read_groups, read_wild, write_groups

LINES = (Path(__file__).parents[1] / "cases" / "typed.jsonl").read_text(encoding="utf-8").splitlines()
# Too many copies is readable text; the packs refuse it later.
CASES = [case for case in map(json.loads, LINES) if not case.get("because", "").startswith("three")]
TWO = "4H 5H 6H | 9S 9D JK"


def laid(text):
    return " | ".join(map(to_codes, read_groups(text)))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"])
def test_cases(case):
    if "groups" in case:
        assert [[card.code for card in group] for group in read_groups(case["text"])] == case["groups"]
    else:
        with pytest.raises(UnreadableText) as refusal:
            read_groups(case["text"])
        assert case["error_names"] in refusal.value.facts["piece"]


@pytest.mark.parametrize(
    "text",
    [
        '[["4H","5H","6H"],["9S","9D","JK"]]',
        json.dumps({"groups": [["4H", "5H", "6H"], ["9S", "9D", "JK"]]}, indent=2),
        "[['4H', '5H', '6H'], ['9S', '9D', 'JK']]",
        "“4H 5H 6H”, “9S 9D JK”",
        "🂴🂵🂶 🂩🃉🃏",
        "4️⃣❤️5️⃣❤️6️⃣❤️ 9♠️9♦️🃏",
        "\ufeff4\u200bH\u00a05H\u200e 6H\u2028९S ९D JK",
        "[03/01/27, 10:15:32 PM] Asha K: 4H 5H 6H\n[03/01/27, 10:16:01 PM] Asha K: 9S 9D JK",
        "[10:15 pm, 3/1/2027] +91 98765 43210: 4H 5H 6H, 9S 9D JK",
        "03/01/2027, 22:15 - Asha: *4H 5H 6H*, _9S 9D JK_",
        "Asha: 4H 5H 6H. 9S 9D JK.",
        "4H 5H 6H + 9S 9D + joker",
        "My hand is 4H 5H 6H; 9S 9D and a joker",
        "Pure sequence: 4H 5H 6H Set: 9S 9D JK",
        "Group 1: 4H 5H 6H\nGroup 2: 9S 9D JK",
        "1st life - 4H 5H 6H\nset - 9S 9D JK (0 points)",
        "1. 4H 5H 6H\n2. 9S 9D JK",
        "1) 4H 5H 6H 2) 9S 9D JK",
        "- 4H 5H 6H\n- 9S 9D JK",
        "• 4H 5H 6H ✅\n• 9S 9D JK ✅",
        "4H 5H 6H – 9S 9D JK",
        "4H 5H 6H + 9S 9D JK",
        "4H-5H-6H 9S-9D-JK",
        "4H,5H,6H 9S,9D,JK",
        "4H/5H/6H, 9S/9D/JK",
        "4 5 6 of hearts, 9♠♦ joker",
        "4, 5 and 6 of hearts; nine of spades and diamonds with printed joker",
        "4 to 6 of hearts | 9S 9D JK (as 9C)",
        "Hearts: 4 5 6\n9S 9D ★",
        "Hearts: 4H 5H 6H\nOthers: 9S 9D JKR",
        "♥456 ♠9♦9★",
        "h4h5h6 s9d9pj",
        "4hearts 5hearts 6ofHearts | 9 hukum 9 eent joker",
    ],
)
def test_ways_to_write_two_groups(text):
    assert laid(text) == TWO


@pytest.mark.parametrize(
    ("text", "groups"),
    [
        ("", ""),
        (" \n", ""),
        ("4H | 5H | 6H", "4H 5H 6H"),
        ("[4H] [5H] [6H]", "4H 5H 6H"),
        ('["4H", "5H", "6H"]', "4H 5H 6H"),
        ('[["4H"], ["JK"], ["JK"]]', "4H | JK | JK"),
        ("3H 4H 5H, 9S 10S JS, 2C, 5D, 8H", "3H 4H 5H | 9S 10S JS | 2C | 5D | 8H"),
        ("4H 5H 6H | KS", "4H 5H 6H | KS"),
        ("4H, 5H, 6H 7H, 8H, 9H", "4H 5H 6H 7H 8H 9H"),
        ("♥A ♥2 ♥3, JK ♠9 ♦9", "AH 2H 3H | JK 9S 9D"),
        ("♥4 JK ♥6 JK", "4H JK 6H JK"),
        ("♥ 4 5 JK ♠ 7 JK 9", "4H 5H JK | 7S JK 9S"),
        ("4 5 6 of hearts and a joker", "4H 5H 6H JK"),
        ("4H, 5H and 6H", "4H 5H 6H"),
        ("4hjk6h", "4H JK 6H"),
        ("45hjk", "4H 5H JK"),
        ("4 5 joker 7 of hearts", "4H 5H JK 7H"),
        ("9 10♠ JK", "9S 10S JK"),
        ("KS and two jokers", "KS JK JK"),
        ("a king of hearts and an ace of hearts", "KH AH"),
        ("A 2 3 of hearts", "AH 2H 3H"),
        ("as ks qs", "AS KS QS"),
        ("Q to A of clubs", "QC KC AC"),
        ("9TJh", "9H 10H JH"),
        ("TH TD TS", "10H 10D 10S"),
        ("♠ A K 4 ♥ 3 2", "AS KS 4S | 3H 2H"),
        ("9S 10S 7D (wild) QS", "9S 10S 7D QS"),
        ("* 4H 5H\n* 6H 7H\n* 8H 9H", "4H 5H | 6H 7H | 8H 9H"),
        ("* 4H 5H *", "JK 4H 5H JK"),
        ("2H 3H 4H - 9H 10H JH", "2H 3H 4H | 9H 10H JH"),
    ],
)
def test_reads(text, groups):
    assert laid(text) == groups
    assert to_codes(read_cards(text)) == groups.replace(" | ", " ")


@pytest.mark.parametrize(
    ("text", "code", "piece"),
    [
        ("4H 5H 6 9S 9D 9C", "missing_suit", "6"),
        ("4H 5H 6 7S 8S", "missing_suit", "6"),
        ("4H 5H 6, 7S 8S 9S", "missing_suit", "6"),
        ("4H 5H 6 | 7S", "missing_suit", "6"),
        ("4 5H 6H", "missing_suit", "4"),
        ("4♥ 5 6 7♠ 8♠", "missing_suit", "5"),
        ("4H-5H-6-7S", "missing_suit", "6"),
        ("H4 H5 6 S9", "missing_suit", "6"),
        ("three 7s", "missing_suit", "three 7s"),
        ("4H 5H S", "missing_rank", "S"),
        ("4HH", "missing_rank", "4HH"),
        ("JD QD J 9S", "ambiguous_text", "J"),
        ("10JKh", "ambiguous_text", "10JKh"),
        ("♥QJK", "ambiguous_text", "♥QJK"),
        ("4H-7H", "ambiguous_text", "4H-7H"),
        ("KS KD 3-6♥", "ambiguous_text", "3-6♥"),
        ("3 - 6 of hearts", "ambiguous_text", "3-6"),
        ("9S 10S 7D* QS", "ambiguous_text", "7D*"),
        ("*4H5H*", "ambiguous_text", "*4H5H*"),
        ("JD QD JK as 4S", "ambiguous_text", "JK as 4S"),
        ("JD wild 7D", "wild_in_cards", "wild 7D"),
        ("three kings", "missing_suit", "three kings"),
        ("cat", "unknown_card", "cat"),
        ("Hand: 4H 5H\nOpen: 6H", "ambiguous_text", "Open"),
        ("K 456h", "missing_suit", "K"),
        ("4H 5H set 6H 7H", "ambiguous_text", "set"),
        ("4H 5H 6H, 7H " + "நன்றி" * 12, "ambiguous_text", "நன்றி" * 8 + "…"),
        ("4H\x00", "unknown_card", "U+0000"),
        ("\ud800", "unknown_card", "U+D800"),
        ("🂬", "unknown_card", "🂬"),
    ],
)
def test_refuses(text, code, piece):
    with pytest.raises(UnreadableText) as refusal:
        read_groups(text)
    assert (refusal.value.code, refusal.value.facts["piece"]) == (code, piece)


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        ("7", [" 7 ", "seven", "Sevens", "7's", "７", "wild: 7", "sevens are wild", "joker 7"]),
        ("6", ["six", "sixes"]),
        ("10", ["t", "tens", "🔟"]),
        ("J", ["j", "jacks"]),
        ("7D", ["7d", "7♦️", "♦7", "seven of diamonds", "cut card: 7 ♦", "🃇"]),
        ("JK", ["jk", "joker", "printed joker", "🃏", "★", "*"]),
        ("none", ["None", "no wild", "NO JOKER", "no wild rank"]),
    ],
)
def test_wild(code, texts):
    assert {text: read_wild(text) for text in texts} == dict.fromkeys(texts, WILDS[code])


@pytest.mark.parametrize("text", ["", " ", "1", "11", "0", "7 8", "7D 8D", "hearts", "wild", "\x00"])
def test_unreadable_wild(text):
    with pytest.raises(UnreadableText) as refusal:
        read_wild(text)
    assert refusal.value.code == ("unknown_wild" if text.strip() else "missing_wild")


def test_every_grouping_round_trips():
    rng = random.Random(1)
    for _ in range(1500):
        sizes = rng.choices([1, 1, 1, 2, 3, 4, 7], k=rng.randrange(14))
        groups = [rng.choices(CARDS, k=size) for size in sizes]
        assert read_groups(write_groups(groups)) == groups


def test_any_mix_of_spellings_gives_the_same_cards():
    rng = random.Random(2)
    spellings = [
        lambda card: card.label[-1] + card.label[:-1],
        str,
        lambda card: card.label,
        lambda card: card.code.lower().replace("as", "As"),
    ]
    for _ in range(1500):
        cards = rng.choices(CARDS, k=13)
        text = "".join(
            rng.choice(spellings)(card) + rng.choice([" ", ", ", "\n", " | ", "\t"]) for card in cards
        )
        assert read_cards(text) == cards, text


def test_a_suit_left_out_is_never_guessed():
    rng = random.Random(3)
    for _ in range(1500):
        codes = [card.code for card in rng.choices(CARDS[:52], k=13)]
        at = rng.randrange(13)
        codes[at] = codes[at][:-1]
        with pytest.raises(UnreadableText):
            read_cards(rng.choice([" ", ", ", "\n"]).join(codes))


@pytest.mark.slow
def test_fuzz_only_ever_refuses():
    rng = random.Random(4)
    pieces = [*"AJQKT0123456789shdc♠♥★*-,.|/;:()[]'\" \n\x00\ud800\u200dİſK²½%", "10", "JK", " of ", " to "]
    pieces += [
        "x2",
        "=",
        " a ",
        " is ",
        " cut ",
        "no ",
        "Rani ",
        "do ",
        "पान ",
        "❤",
        "points",
        "\n",
        "need ",
        "8s",
    ]
    pieces += ["hearts", "joker", "jokers", "set", "wild", "king", "as ", " ", " ", "4H", "two "]
    read = 0
    for _ in range(20000):
        text = "".join(rng.choices(pieces, k=rng.randrange(1, 9)))
        for reader in (read_groups, read_wild):
            try:
                reader(text)
                read += 1
            except UnreadableText as refusal:
                str(refusal).encode()
    assert read > 1000


@pytest.mark.parametrize("reader", [read_cards, read_groups, read_wild])
def test_length_limit(reader):
    with pytest.raises(UnreadableText) as refusal:
        reader("4H " * MAX_TEXT + "4H")
    assert refusal.value.code == "text_too_long"
