"""One language's PO file, and the MO file compiled from it."""

from collections.abc import Iterator, Sequence
from copy import copy
from difflib import get_close_matches
from pathlib import Path

import polib
from django.conf import settings

from rummysite.translation.english import key
from rummysite.translation.faults import faults

HEADER = "Pure Sequence. These translations are model-made. docs/languages.md says how to correct one."
PLURAL_FORMS = "nplurals=2; plural=(n != 1);"
"""Django's rule for each of our languages."""
ALIKE = 0.8


class Catalog:
    def __init__(self, language: str, folder: Path = settings.LOCALE_PATHS[0]) -> None:
        self.language = language
        self.path = folder / language / "LC_MESSAGES" / "django.po"
        self.compiled_path = self.path.with_suffix(".mo")
        self.file = polib.pofile(self.path.read_text("utf-8") if self.path.exists() else "", wrapwidth=0)

    def update(self, english: Sequence[polib.POEntry]) -> None:
        """List exactly this English. A sentence that changed a little keeps its translation, as fuzzy."""
        old = {key(entry): entry for entry in self.file}
        wanted = set(map(key, english))
        orphans = {each.msgid: each for each in self.file if key(each) not in wanted and _has_text(each)}
        self.file = polib.POFile(wrapwidth=0)
        self.file.header = HEADER
        self.file.metadata = {
            "Project-Id-Version": "rummysite",
            "Language": self.language,
            "MIME-Version": "1.0",
            "Content-Type": "text/plain; charset=UTF-8",
            "Content-Transfer-Encoding": "8bit",
            "Plural-Forms": PLURAL_FORMS,
        }
        for entry in english:
            source = old.get(key(entry))
            if source is None and (close := get_close_matches(entry.msgid, orphans, 1, ALIKE)):
                source = orphans[close[0]]
            self.file.append(_with_translation(entry, source))

    def save(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.file.save(str(self.path), newline="\n")
        self.compiled_path.write_bytes(self.compiled())

    def compiled(self) -> bytes:
        return self.file.to_binary()

    def out_of_step(self, english: Sequence[polib.POEntry]) -> Iterator[tuple[str, polib.POEntry]]:
        """Where the file's English is not the site's."""
        listed = {(key(entry), entry.msgid_plural): entry for entry in self.file}
        for entry in english:
            if listed.pop((key(entry), entry.msgid_plural), None) is None:
                yield "not in the catalog", entry
        for entry in listed.values():
            yield "stale: the site no longer says this", entry

    def faults(self) -> Iterator[tuple[str, polib.POEntry]]:
        return ((fault, entry) for entry in self.file for fault in faults(entry))

    def is_compiled(self) -> bool:
        return self.compiled_path.exists() and self.compiled_path.read_bytes() == self.compiled()


def _has_text(entry: polib.POEntry) -> bool:
    return bool(entry.msgstr or any(entry.msgstr_plural.values()))


def _with_translation(english: polib.POEntry, source: polib.POEntry | None) -> polib.POEntry:
    entry = copy(english)
    if source is None or not _has_text(source):
        return entry
    one, many = (source.msgstr or source.msgstr_plural.get(form, "") for form in (0, 1))
    if entry.msgid_plural:
        entry.msgstr_plural = {0: one, 1: many}
    else:
        entry.msgstr = one
    entry.tcomment = source.tcomment
    if source.fuzzy or (key(source), source.msgid_plural) != (key(entry), entry.msgid_plural):
        entry.flags = ["fuzzy", *entry.flags]
        entry.previous_msgid = source.previous_msgid or source.msgid
    return entry
