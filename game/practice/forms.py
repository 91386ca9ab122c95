"""The choices before a deal."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from game.coach.bots import Level
from game.engine.match import Format
from game.engine.rules import STANDARD, Rules
from game.engine.view import SEATS
from game.practice.models import Guidance
from game.practice.starting import Setup
from game.table.models import MAX_NAME_LENGTH

FORMATS: dict[str, tuple[Any, Format, int]] = {
    "points": (_("One deal"), Format.POINTS, 1),
    "pool-101": (_("Pool 101"), Format.POOL, 101),
    "pool-201": (_("Pool 201"), Format.POOL, 201),
    "deals-2": (_("2 deals"), Format.DEALS, 2),
    "deals-3": (_("3 deals"), Format.DEALS, 3),
    "deals-6": (_("6 deals"), Format.DEALS, 6),
}
"""Each choice's label, its format, and its pool limit or number of deals."""
DEFAULTS = {
    "seats": Setup.seats,
    "level": Setup.level.value,
    "guidance": Setup.guidance.value,
    "format": "points",
    "rejoin": Setup.rejoin,
}


class SetupForm(forms.Form):
    """Whatever is left out takes its default, so a bare POST starts a newcomer's deal."""

    seats = forms.TypedChoiceField(choices=[(n, n) for n in SEATS], coerce=int, required=False)
    level = forms.ChoiceField(choices=[(level.value, level.value) for level in Level], required=False)
    guidance = forms.ChoiceField(choices=Guidance.choices, required=False)
    format = forms.ChoiceField(choices=[(name, name) for name in FORMATS], required=False)
    rejoin = forms.BooleanField(required=False)

    @property
    def chosen(self) -> dict[str, Any]:
        return {name: self.cleaned_data.get(name) or default for name, default in DEFAULTS.items()}

    def setup(self, rules: Rules) -> Setup:
        chosen = self.chosen
        _label, kind, number = FORMATS[chosen["format"]]
        limit = number if kind == Format.POOL else STANDARD.pool_limit
        rules = Rules.of(rules.preset, **{**rules.changes, "pool_limit": limit})
        return Setup(
            seats=chosen["seats"],
            level=Level(chosen["level"]),
            guidance=Guidance(chosen["guidance"]),
            format=kind,
            deals=number if kind == Format.DEALS else 1,
            rejoin=chosen["rejoin"] and kind == Format.POOL,
            rules=rules,
        )


class NicknameForm(forms.Form):
    nickname = forms.CharField(max_length=MAX_NAME_LENGTH, required=False)
