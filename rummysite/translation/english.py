"""Every piece of English that a player can meet, as entries with no translation."""

import subprocess
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import polib
from django.conf import settings
from django.utils.translation import templatize

from game import prose
from game.practice import guided
from tutorials.content import documents

ROOT = settings.PACKAGE_DIR.parent
PACKAGES = ("game", "tutorials", "rummysite")
KEYWORDS = (
    "gettext_noop",
    "gettext_lazy",
    "ngettext_lazy:1,2",
    "pgettext:1c,2",
    "pgettext_lazy:1c,2",
    "npgettext:1c,2,3",
    "npgettext_lazy:1c,2,3",
)
Key = tuple[str | None, str]


def key(entry: polib.POEntry) -> Key:
    return entry.msgctxt, entry.msgid


def entries() -> list[polib.POEntry]:
    """Content in reading order, then code and templates by file. A sentence used twice is listed once."""
    found: dict[Key, polib.POEntry] = {}
    for entry in chain(content_entries(), _marked_entries()):
        first = found.setdefault(key(entry), entry)
        first.occurrences = list(dict.fromkeys(first.occurrences + entry.occurrences))
    return list(found.values())


def content_entries() -> list[polib.POEntry]:
    found = []

    def collector(path: Path, context: str) -> prose.Translate:
        def collect(text: str, note: str) -> str:
            place = [(path.relative_to(ROOT).as_posix(), "")]
            found.append(polib.POEntry(msgctxt=context, msgid=text, comment=note, occurrences=place))
            return text

        return collect

    for path in documents.paths():
        documents.translated(path, collector(path, documents.context(path)))
    for path in guided.paths():
        prose.in_yaml(path.read_text("utf-8"), collector(path, guided.CONTEXT))
    return found


def _marked_entries() -> polib.POFile:
    """What `makemessages` would find, without the files that it writes among the sources."""
    with TemporaryDirectory() as folder:
        names = []
        for path, source in _sources():
            names.append(path.relative_to(ROOT).as_posix())
            copy = Path(folder, names[-1])
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(source, "utf-8")
        options = ["--language=Python", "--from-code=UTF-8", "--add-comments=Translators", "--no-wrap"]
        options += ["--add-location=file", "--output=-", *(f"--keyword={each}" for each in KEYWORDS)]
        done = subprocess.run(
            ["xgettext", *options, *names], cwd=folder, capture_output=True, encoding="utf-8", check=True
        )
    return polib.pofile(done.stdout)


def _sources() -> Iterator[tuple[Path, str]]:
    for package in PACKAGES:
        for path in sorted((ROOT / package).rglob("*.py")):
            yield path, path.read_text("utf-8")
    for path in sorted((settings.ASSET_DIR / "templates").rglob("*.*")):
        yield path, templatize(path.read_text("utf-8"), origin=str(path))
