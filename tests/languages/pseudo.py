"""A made-up translation of everything, so that any English on a page is English that was never marked."""

import re
from copy import copy
from html.parser import HTMLParser

from rummysite.translation import english
from rummysite.translation.catalog import Catalog
from rummysite.translation.faults import CARD, LINK_TARGET, PLACEHOLDER, TAG

KEPT = re.compile("|".join(each.pattern for each in (PLACEHOLDER, TAG, LINK_TARGET, CARD)) + "|`.*?`|&\\w+;")
NOT_WORDS = re.compile(r"Pure Sequence|https?://\S+|(?<=\d[shdc] )joker")
"""The site's name, an address, and a hand as it is typed."""
LETTERS = "அஆஇஈஉஊஎஏஐஒஓகஙசஞடணதநபமயரலவழ"
DISGUISE = str.maketrans("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", LETTERS * 2)


def disguised(text):
    return re.sub(f"({KEPT.pattern})|[a-zA-Z]", lambda found: found[1] or found[0].translate(DISGUISE), text)


def filled(entry):
    entry = copy(entry)
    if entry.msgid_plural:
        entry.msgstr_plural = {0: disguised(entry.msgid), 1: disguised(entry.msgid_plural)}
    else:
        entry.msgstr = disguised(entry.msgid)
    return entry


def compile_catalog(folder):
    catalog = Catalog("ta", folder)
    catalog.update([filled(entry) for entry in english.entries()])
    catalog.save()
    return folder


class Words(HTMLParser):
    """What a person can see or hear on a page, less what is marked as code or as another language."""

    SPOKEN = ("title", "alt", "placeholder", "aria-label", "aria-description")
    EMPTY = ("meta", "link", "input", "img", "br", "hr", "wbr")

    def __init__(self, html):
        super().__init__()
        self.found, self.skipping = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        named = dict(attributes)
        skip = tag in ("script", "code", "pre", "kbd") or named.get("lang", "ta") != "ta"
        if not skip and not any(self.skipping):
            self.found += [value for name, value in attributes if value and name in self.SPOKEN]
            # Scripts take their sentences from data attributes.
            data = (value for name, value in attributes if value and name.startswith("data-"))
            self.found += [value for value in data if re.match(r"[A-Z][a-z]+\b", value)]
            if named.get("name") == "description":
                self.found.append(named["content"])
        if tag not in self.EMPTY:
            self.skipping.append(skip)

    def handle_endtag(self, tag):
        if self.skipping and tag not in self.EMPTY:
            self.skipping.pop()

    def handle_data(self, text):
        if not any(self.skipping):
            self.found.append(text)


def english_in(html):
    texts = (NOT_WORDS.sub("", text) for text in Words(html).found)
    return {" ".join(text.split()) for text in texts if re.search("[A-Za-z][a-z]{2}", text)}
