"""The choices before a deal."""

from typing import Any

from django import forms

from game.coach.bots import Level
from game.engine.match import Format
from game.engine.rules import Rules
from game.engine.view import SEATS
from game.practice.models import Guidance
from game.practice.starting import Setup
from game.table.formats import FORMATS, read_format
from game.table.models import MAX_NAME_LENGTH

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
        kind, deals, rules = read_format(chosen["format"], rules)
        return Setup(
            seats=chosen["seats"],
            level=Level(chosen["level"]),
            guidance=Guidance(chosen["guidance"]),
            format=kind,
            deals=deals,
            rejoin=chosen["rejoin"] and kind == Format.POOL,
            rules=rules,
        )


class NicknameForm(forms.Form):
    nickname = forms.CharField(max_length=MAX_NAME_LENGTH, required=False)
