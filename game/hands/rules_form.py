"""What templates/hands/house_rules.html needs to draw its fields. `read_rules` reads what they send."""

import json
from collections.abc import Collection, Mapping
from functools import cache
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.engine.rules import HOUSE_RULES, POOL_DROPS, PRESETS, Rules, Setting
from game.hands.house_rules import RULE_FIELDS
from game.hands.links import rules_fields, setting_code
from game.wording.rules import HOUSE_RULE_WORDING, PRESET_WORDING, setting_name

MAX_VALUE_LENGTH = 40
FOLLOWED = [
    *(("pool_limit", limit) for limit in POOL_DROPS),
    *(("packs", packs) for packs in HOUSE_RULES["packs"].choices),
]
"""Settings that change another rule's default: drops follow the pool, and printed jokers the packs."""


def rules_form(
    rules: Rules,
    *,
    typed: Mapping[str, object] | None = None,
    twenty_one: bool = True,
    without: Collection[str] = (),
) -> dict[str, Any]:
    """The `rules_form` for `{% include "hands/house_rules.html" %}`: every rule but those in `without`.

    A rule left blank follows the preset. After a refusal, pass the query or the posted form as `typed`
    to show it again as it was.
    """
    given = rules_fields(rules)
    if typed is not None:
        given = {name: str(typed.get(name, ""))[:MAX_VALUE_LENGTH] for name in RULE_FIELDS}
    presets = [name for name in PRESETS if twenty_one or not Rules.of(name).twenty_one]
    chosen = given["rules"] if given["rules"] in presets else presets[0]
    fields = [_field(name, given, chosen) for name in HOUSE_RULES if name not in without]
    return {
        "chosen": chosen,
        "presets": [(name, PRESET_WORDING[name]) for name in presets],
        "fields": fields,
        "changed": any(field["value"] for field in fields),
    }


def rules_summary(rules: Rules) -> str:
    """The preset's name, and how many rules differ from it."""
    title, changes = str(PRESET_WORDING[rules.preset].title), len(rules.changes)
    if not changes:
        return title
    text = ngettext("%(preset)s, %(count)s change", "%(preset)s, %(count)s changes", changes)
    return text % {"preset": title, "count": changes}


def _field(name: str, given: Mapping[str, str], chosen: str) -> dict[str, Any]:
    choices = HOUSE_RULES[name].choices
    defaults = {preset: _defaults(name, preset) for preset in PRESETS}
    texts = {
        setting: _("%(setting)s (usual)") % {"setting": setting_name(name, setting)}
        for setting in {setting for rows in defaults.values() for *_if, setting in rows}
    }
    usual = {
        preset: [(rule, value, texts[setting]) for rule, value, setting in rows]
        for preset, rows in defaults.items()
    }
    return {
        "name": name,
        "wording": HOUSE_RULE_WORDING[name],
        "thirteen_only": HOUSE_RULES[name].thirteen_only,
        "value": given.get(name, ""),
        "options": []
        if isinstance(choices, range)
        else [(setting_code(c), setting_name(name, c)) for c in choices],
        "usual": next(text for rule, value, text in usual[chosen] if given.get(rule, "") == value),
        "usual_by_preset": json.dumps(usual),
    }


@cache
def _defaults(name: str, preset: str) -> list[tuple[str, str, Setting]]:
    """What a blank rule gives, as (another rule, its value, the setting). The last row fits any form."""
    plain = Rules.of(preset).house[name]
    rows = [(rule, str(value), Rules.of(preset, **{rule: value}).house[name]) for rule, value in FOLLOWED]
    return [*(row for row in rows if row[0] != name and row[2] != plain), ("", "", plain)]
