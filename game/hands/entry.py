"""A hand, its wild and its rules as an address gives them, with whatever could not be read."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches

from django.http import QueryDict
from django.utils.translation import gettext as _

from game.engine.cards import Wild
from game.engine.errors import BadRule, UnreadableText
from game.engine.notation import read_groups, read_wild
from game.engine.rules import Rules
from game.hands.house_rules import RULE_FIELDS, read_rules
from game.hands.layouts import Layout
from game.hands.links import hand_query, is_local_path
from game.wording.errors import error_text

FIELDS = ("hand", "wild", *RULE_FIELDS, "back")
COMMANDS = ("do", "add", "set_wild", "live")
# What chat apps, mail and advertisers add to any link that passes through them.
TRACKING = re.compile(r"utm_|mc_|_|ref(_|$)|.*clid$|.*braid$|igsh|mibextid$|srsltid$|si$|source$|amp$", re.I)
MAX_NAME_LENGTH = 40
MAX_STRAYS = 3


@dataclass
class Entry:
    query: QueryDict
    rules: Rules
    groups: Layout = field(default_factory=list)
    wild: Wild | None = None
    back: str = ""
    errors: dict[str, str] = field(default_factory=dict)
    """Why there can be no answer, by the field at fault: `hand`, `wild`, `rules` or `address`."""
    ignored: list[str] = field(default_factory=list)
    """Warnings about parts of the address that were left out."""
    corrected: str = ""
    """The query with its misspelt names put right."""

    @property
    def address(self) -> str:
        """The query that opens this hand again: tidied, unless that would lose what was typed."""
        if not self.errors:
            return hand_query(self.groups, self.wild, self.rules, self.back)
        kept = self.query.copy()
        for name in self.query:
            if name in COMMANDS or not any(self.query.getlist(name)):
                del kept[name]
        return kept.urlencode()


def read_entry(query: QueryDict, remembered: Rules) -> Entry:
    """Read each part on its own, so that a mistake in one loses none of the others."""
    entry = Entry(query, remembered)
    try:
        if (text := query.get("hand", "")).strip():
            entry.groups = read_groups(text)
    except UnreadableText as error:
        entry.errors["hand"] = error_text(error)
    try:
        if (text := query.get("set_wild") or query.get("wild", "")).strip():
            entry.wild = read_wild(text)
    except UnreadableText as error:
        entry.errors["wild"] = error_text(error)
    try:
        entry.rules = read_rules(query, remembered)
    except BadRule as error:
        entry.errors["rules"] = error_text(error)

    if is_local_path(back := query.get("back", "")):
        entry.back = back
    elif back:
        entry.ignored.append(_("The link’s “back” address is not a page of this site, so it was left out."))
    _check_names(entry)
    return entry


def _check_names(entry: Entry) -> None:
    """Refuse a name that is nearly one of ours: passing over a misspelt rule would change the score."""
    strays = []
    for name, values in entry.query.lists():
        if name in FIELDS and len(set(values)) > 1:
            entry.errors["address"] = _(
                "The link gives “%(name)s” twice, with different values. Keep one."
            ) % {"name": name}
        elif name and name not in FIELDS and name not in COMMANDS and not TRACKING.match(name):
            strays.append(name)

    corrected = entry.query.copy() if strays else entry.query
    for name in strays[:MAX_STRAYS]:
        shown = name[:MAX_NAME_LENGTH]
        if meant := _meant(shown):
            entry.errors["address"] = _(
                "The link says “%(name)s”, and there is no such setting. Did you mean %(meant)s?"
            ) % {"name": shown, "meant": meant}
            corrected[meant] = corrected.pop(name)[-1]
            entry.corrected = corrected.urlencode()
        else:
            entry.ignored.append(
                _("There is no house rule called “%(name)s”, so it was left out. House rules lists them all.")
                % {"name": shown}
            )


def _meant(name: str) -> str:
    name = {"cards": "hand", "groups": "hand", "preset": "rules"}.get(name.lower(), name.lower())
    return "".join(get_close_matches(name, FIELDS, n=1, cutoff=0.65))
