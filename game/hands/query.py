"""A hand, its wild and its rules as an address or the editor's form gives them."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.http import QueryDict
from django.utils.translation import gettext as _

from game.engine.cards import Wild
from game.engine.errors import BadRule, UnreadableText
from game.engine.notation import read_hand, read_wild, write_groups
from game.engine.rules import STANDARD, Rules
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
class HandQuery:
    params: QueryDict
    rules: Rules
    text: str = ""
    """The hand as it was typed, until a button changes the cards."""
    groups: Layout = field(default_factory=list)
    skipped: tuple[str, ...] = ()
    """The words of `text` that say nothing about the hand."""
    wild: Wild | None = None
    stated_wild: Wild | None = None
    """The wild that `text` names."""
    back: str = ""
    errors: dict[str, str] = field(default_factory=dict)
    """Why there can be no answer, by the field at fault: `hand`, `wild`, `rules` or `address`."""
    warnings: list[str] = field(default_factory=list)
    """About parts of the address that were left out."""
    corrected: str = ""
    """The query with its misspelt names put right."""
    more: dict[str, str] = field(default_factory=dict)
    """The page's own fields, as its address should give them."""

    @property
    def player(self) -> str:
        """Whose hand it is, if the way back to a scorecard says so."""
        return self._from_scorecard("player")[:MAX_NAME_LENGTH]

    @property
    def result(self) -> str:
        """The win, drop or wrong show that the scorecard already has for this player, if any."""
        return self._from_scorecard("result")

    def _from_scorecard(self, name: str) -> str:
        return dict(parse_qsl(urlsplit(self.back).query)).get(name, "")

    @property
    def is_unread(self) -> bool:
        """Whether there is text, but no cards could be taken from it."""
        return bool(self.text.strip() and not self.groups)

    @property
    def is_tapping(self) -> bool:
        """Whether the last card came from the picker, so that more are likely to follow."""
        return self.params.get("do") == "tap"

    @property
    def address(self) -> str:
        """The query that opens this hand again: tidied, unless that would lose what was typed."""
        if self.errors.keys() - {"hand"}:
            kept = {name: texts for name, texts in self.params.lists() if name not in COMMANDS and any(texts)}
            return urlencode(kept, doseq=True)
        tidy = hand_query(self.groups, self.wild, self.rules, self.back)
        unread = urlencode({"hand": self.text}) if self.is_unread else ""
        more = urlencode({name: text for name, text in self.more.items() if text})
        return "&".join(filter(None, [unread, tidy, more]))

    def lay(self, groups: Layout) -> None:
        """Put these cards in place of the typed ones."""
        self.groups, self.text, self.skipped, self.stated_wild = groups, write_groups(groups), (), None
        self.errors.pop("hand", None)


def read_query(params: QueryDict, remembered: Rules, more: tuple[str, ...] = ()) -> HandQuery:
    """Read each part on its own, so that a mistake loses no other part. The page reads `more` itself."""
    query = HandQuery(params, remembered, params.get("hand", ""))
    try:
        if (text := params.get("set_wild") or params.get("wild", "")).strip():
            query.wild = read_wild(text)
    except UnreadableText as error:
        query.errors["wild"] = error_text(error)
    try:
        query.rules = _read_rules(params, remembered)
    except BadRule as error:
        query.errors["rules"] = error_text(error)
    if query.text.strip():
        _read_text(query)

    if is_local_path(back := params.get("back", "")):
        query.back = back
    elif back:
        query.warnings.append(_("The “back” address in the link is not on this site. We did not use it."))
    _check_names(query, FIELDS + more)
    return query


def _read_text(query: HandQuery) -> None:
    try:
        reading = read_hand(query.text, query.wild, query.rules)
    except UnreadableText as error:
        # Text that depends on the wild is no mistake: the page asks for the wild, and reads it then.
        if error.code != "missing_wild":
            query.errors["hand"] = error_text(error)
        if error.code == "wild_conflict":
            with suppress(UnreadableText):
                query.stated_wild = read_hand(query.text, None, query.rules).stated_wild
    else:
        query.groups, query.skipped = reading.groups, reading.skipped
        query.wild, query.stated_wild = reading.wild, reading.stated_wild


def _read_rules(params: QueryDict, remembered: Rules) -> Rules:
    match params.get("do"):
        case "reset":
            return STANDARD
        case "thirteen":
            return STANDARD if remembered.twenty_one else remembered
    return read_rules(params, remembered)


def _check_names(query: HandQuery, fields: tuple[str, ...]) -> None:
    """Refuse a name that is nearly one of ours: passing over a misspelt rule would change the score."""
    strays = []
    for name, values in query.params.lists():
        if name in fields and len(set(values)) > 1:
            query.errors["address"] = _(
                "The link has “%(name)s” twice, with different values. Keep only one."
            ) % {"name": name}
        elif name and name not in fields and name not in COMMANDS and not TRACKING.match(name):
            strays.append(name)

    corrected = query.params.copy()
    for name in strays[:MAX_STRAYS]:
        shown = name[:MAX_NAME_LENGTH]
        if meant := _nearest_field(shown, fields):
            query.errors["address"] = _(
                "The link has “%(name)s”. There is no such setting. Did you mean %(meant)s?"
            ) % {"name": shown, "meant": meant}
            corrected[meant] = corrected.pop(name)[-1]
            query.corrected = corrected.urlencode()
        else:
            query.warnings.append(
                _("There is no house rule called “%(name)s”. We did not use it.") % {"name": shown}
            )


def _nearest_field(name: str, fields: tuple[str, ...]) -> str:
    name = {"cards": "hand", "groups": "hand", "preset": "rules"}.get(name.lower(), name.lower())
    return "".join(get_close_matches(name, fields, n=1, cutoff=0.65))
