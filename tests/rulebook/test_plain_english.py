"""No sentence that a learner reads uses a word that the glossary replaces."""

import re

import pytest

from rummysite.translation import english

REPLACED = {
    "count, get or save (points)": r"pay(s|ing)?|paid|cost(s|ly|liest|ing)?|charge[sd]?|price[sd]?|worth"
    r"|cheap(er|est)?|dear(er|est)?|expensive|gain(s|ed)?|earn(s|ed)?|penalt(y|ies)",
    "discard": r"throw(s|n|ing)?|threw|shed(s|ding)?|ditch(es|ed)?|let (\w+ )?go",
    "other player": r"rivals?|opponents?",
    "group": r"meld(s|ed)?",
    "sequence": r"(a|the|long|your|two) runs?",
    "loose card": r"deadwood|strays?",
    "cards that help": r"outs",
    "cards away": r"distance",
    "game": r"(a|the|this|your|whole|new|per) match|matches played",
    "wild joker": r"wild cards?",
    "cut card": r"cut jokers?",
    "finishing card": r"finishing discard",
    "closed deck": r"stock|closed pile",
    "open pile": r"discard pile|open deck",
    "show": r"declarations?",
    "in place of": r"stand(s|ing)? in|stand-ins?",
    "make groups": r"arrang(e|es|ed|ing|ements?)",
}
"""What to write, and the words that it replaces."""
NOT_READ = re.compile(r"%\(\w+\)|\{[{%#].*?[}%#]?\}|\{\w+\}|\]\(.*?\)|<[^>]+>")


def replaced_words(text):
    text = NOT_READ.sub(" ", text)
    found = {better: re.search(rf"\b({words})\b", text, re.IGNORECASE) for better, words in REPLACED.items()}
    return {word[0]: better for better, word in found.items() if word}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Throw it, or a rival gains.", ["gains", "Throw", "rival"]),
        ("%(cost)s {{ rival }} [Discard](/rules/faq/#throw-back) a card without points.", []),
    ],
)
def test_replaced_words_are_found_only_where_they_are_read(text, words):
    assert list(replaced_words(text)) == words


@pytest.mark.slow
def test_every_sentence_uses_the_glossarys_words():
    sentences = [entry for entry in english.entries() if entry.msgctxt != "other names"]
    assert len(sentences) > 1000
    faults = [
        f"{entry.occurrences[0][0]}: write {better!r} for {word!r} in {entry.msgid!r}"
        for entry in sentences
        for word, better in replaced_words(f"{entry.msgid} {entry.msgid_plural}").items()
    ]
    assert not faults, "\n".join(faults)
