"""The host's choices."""

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from game.coach.bots import Level
from game.engine.rules import Rules
from game.engine.view import SEATS
from game.live.seating import TableSetup
from game.table.formats import FORMATS, read_format
from game.wording.coach import level_name

DEFAULTS = {"players": 4, "format": "points", "turn_seconds": 60, "level": Level.REGULAR.value}
TURN_SECONDS = (30, 60, 120)


def _clocks() -> list[tuple[int, str]]:
    timed = [(n, ngettext("%(count)s second", "%(count)s seconds", n) % {"count": n}) for n in TURN_SECONDS]
    return [(0, str(_("No time limit"))), *timed]


class TableForm(forms.Form):
    players = forms.TypedChoiceField(
        label=_("Players, including you"), choices=[(seats, seats) for seats in SEATS], coerce=int
    )
    format = forms.ChoiceField(label=_("The game"), choices=[(name, row[0]) for name, row in FORMATS.items()])
    rejoin = forms.BooleanField(label=_("Players who are out can rejoin"), required=False)
    turn_seconds = forms.TypedChoiceField(
        label=_("Time for a turn"),
        help_text=_(
            "If your time ends, we draw and discard for you. Three missed turns in a row are a drop."
        ),
        choices=_clocks,
        coerce=int,
    )
    hints_allowed = forms.BooleanField(label=_("Allow hints. Everybody sees who uses them."), required=False)
    level = forms.ChoiceField(
        label=_("Bots in empty seats"), choices=lambda: [(level.value, level_name(level)) for level in Level]
    )

    def setup(self, rules: Rules) -> TableSetup:
        chosen = self.cleaned_data
        kind, deals, rules = read_format(chosen["format"], rules)
        return TableSetup(
            players=chosen["players"],
            format=kind,
            rules=rules,
            deals=deals,
            rejoin=chosen["rejoin"],
            turn_seconds=chosen["turn_seconds"] or None,
            hints_allowed=chosen["hints_allowed"],
            level=Level(chosen["level"]),
        )
