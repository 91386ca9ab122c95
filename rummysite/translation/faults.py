"""What can be seen to be wrong with a translation without knowing its language."""

import re
from collections import Counter
from collections.abc import Iterator

import polib

from game.prose import MARKDOWN

PLACEHOLDER = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|%\(\w+\)[-+.\d]*[sdfr]|%[sd]|\{\w+\}")
TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
LINK_TARGET = re.compile(r"(?<=\])\([^()]*\)")
CARD = re.compile(r"(?:10|[2-9AJQK])?[♠♥♦♣]|(?<![A-Za-z0-9])(?:(?:10|[2-9AJQK])[SHDC]|JK)(?![A-Za-z0-9])")
NUMBER = re.compile(r"[0-9]+(?:[.,][0-9]+)*")
NATIVE_DIGIT = re.compile(r"(?![0-9])\d")
SPELLED = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
NUMBER_WORDS = {word: str(number) for number, word in enumerate(SPELLED.split())}


def faults(entry: polib.POEntry) -> Iterator[str]:
    if entry.fuzzy:
        yield "fuzzy: the English has changed"
    elif not entry.translated():
        yield "not translated"
    elif not entry.msgid_plural:
        yield from _differences(entry, entry.msgid, entry.msgstr)
    elif sorted(entry.msgstr_plural) != [0, 1]:
        yield "needs msgstr[0] and msgstr[1]"
    else:
        # The form for one may spell its number, as in English, or show it, as the plural does.
        if list(_differences(entry, entry.msgid_plural, entry.msgstr_plural[0])):
            yield from _differences(entry, entry.msgid, entry.msgstr_plural[0])
        yield from _differences(entry, entry.msgid_plural, entry.msgstr_plural[1])


def _differences(entry: polib.POEntry, english: str, text: str) -> Iterator[str]:
    places = [name for name, _line in entry.occurrences]
    is_markdown = any(name.endswith(".md") for name in places)
    theirs, ours = _parts(english, is_markdown), _parts(text, is_markdown)
    # "Sevens" may become "7".
    for word in re.findall("[a-z]+", english.lower()):
        number = NUMBER_WORDS.get(word) or NUMBER_WORDS.get(re.sub("(?<=x)es$|s$", "", word))
        if number and number not in theirs["numbers"]:
            ours["numbers"].pop(number, None)
    for kind, wanted in theirs.items():
        if wanted != ours[kind]:
            lacks, adds = (" ".join(each.elements()) for each in (wanted - ours[kind], ours[kind] - wanted))
            yield f"{kind} differ: lacks [{lacks}], adds [{adds}]"
    if NATIVE_DIGIT.search(text) and not NATIVE_DIGIT.search(english):
        yield "digits must be 0-9"
    if "python-format" in entry.flags and "%" in PLACEHOLDER.sub("", text.replace("%%", "")):
        yield "a percent sign must be written %%"
    # Django does not escape a template's translations, and some of them stand in attributes.
    if any(name.endswith(".html") for name in places) and set('"<>') & set(text) - set(english):
        yield 'a straight " or a < or > would break the page: use “ and ”'
    if not text.strip() or ("\n" in text) != ("\n" in english):
        yield "line breaks differ, or the text is blank"


def _parts(text: str, is_markdown: bool) -> dict[str, Counter[str]]:
    """What must come through a translation unchanged. A card or a number may be said more or less often."""
    parts = {"markup": Counter(_markdown(text) if is_markdown else TAG.findall(text))}
    text = TAG.sub(" ", LINK_TARGET.sub(" ", text)).replace("%%", " ")
    for kind, pattern in (("placeholders", PLACEHOLDER), ("cards", CARD), ("numbers", NUMBER)):
        parts[kind] = Counter(set(pattern.findall(text)))
        text = pattern.sub(" ", text)
    return parts


def _markdown(text: str) -> Iterator[str]:
    """Its blocks, emphasis and links as Markdown reads them, which is not always as they were meant."""
    for block in MARKDOWN.parse(PLACEHOLDER.sub("0", text)):
        for token in (block, *(block.children or ())):
            if token.type == "link_open":
                yield f"({token.attrs['href']})"
            elif token.type == "code_inline":
                yield f"`{token.content}`"
            elif token.tag and token.nesting >= 0:
                yield f"<{token.tag}>"
