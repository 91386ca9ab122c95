"""The house-rules fields, for any form. `house_rules.read_rules` reads what they send."""

import json
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from game.engine.errors import BadRule
from game.engine.rules import HOUSE_RULES, POOL_DROPS, PRESETS, Rules, Setting
from game.hands.house_rules import RULE_FIELDS
from game.hands.links import rules_fields, setting_code
from game.wording.rules import HOUSE_RULE_WORDING, PRESET_WORDING, WRONG_SHOW_WORDING

MAX_VALUE_LENGTH = 40
FOLLOWED = [
    *(("pool_limit", limit) for limit in POOL_DROPS),
    *(("packs", packs) for packs in HOUSE_RULES["packs"].choices),
]
"""Settings that change another rule's default: drops follow the pool, and printed jokers the packs."""


def rules_form_html(
    rules: Rules,
    *,
    typed: Mapping[str, object] | None = None,
    twenty_one: bool = True,
    without: Collection[str] = (),
) -> SafeString:
    """The presets and every house rule but those in `without`. A rule left blank follows the preset.

    After a refusal, pass the query or the posted form as `typed` to show it again as it was.
    """
    fields = rules_fields(rules)
    if typed is not None:
        fields = {name: str(typed.get(name, ""))[:MAX_VALUE_LENGTH] for name in RULE_FIELDS}
    return _form(tuple(fields.items()), twenty_one, tuple(without), get_language())


def rules_summary(rules: Rules) -> str:
    """The preset's name, and how many rules differ from it."""
    title, changes = str(PRESET_WORDING[rules.preset].title), len(rules.changes)
    if not changes:
        return title
    text = ngettext("%(preset)s, %(count)s change", "%(preset)s, %(count)s changes", changes)
    return text % {"preset": title, "count": changes}


@lru_cache(maxsize=64)
def _form(
    fields: tuple[tuple[str, str], ...], twenty_one: bool, without: tuple[str, ...], language: str
) -> SafeString:
    given = dict(fields)
    presets = [name for name in PRESETS if twenty_one or not Rules.of(name).twenty_one]
    chosen = given["rules"] if given["rules"] in presets else presets[0]
    context = {
        "chosen": chosen,
        "presets": [(name, PRESET_WORDING[name]) for name in presets],
        "fields": [_field(name, given, presets, chosen) for name in HOUSE_RULES if name not in without],
        "changed": any(given.get(name) for name in HOUSE_RULES if name not in without),
    }
    return render_to_string("hands/house_rules.html", context)


def _field(name: str, given: Mapping[str, str], presets: Iterable[str], chosen: str) -> dict[str, Any]:
    choices = HOUSE_RULES[name].choices
    usual = {preset: _usual(name, preset, get_language()) for preset in presets}
    by_itself, *exceptions = usual[chosen]
    options = [] if isinstance(choices, range) else [(setting_code(c), setting_name(c)) for c in choices]
    return {
        "name": name,
        "wording": HOUSE_RULE_WORDING[name],
        "value": given.get(name, ""),
        "options": options,
        "usual": next((text for rule, value, text in exceptions if given.get(rule) == value), by_itself),
        "usual_by_preset": json.dumps(usual),
    }


@cache
def _usual(name: str, preset: str, language: str) -> list[Any]:
    """What a blank rule gives, then (rule, value, what it gives instead) for each setting that it follows."""

    def text(**house: Setting) -> str:
        return _("%(setting)s (usual)") % {"setting": setting_name(Rules.of(preset, **house).house[name])}

    usual: list[Any] = [text()]
    for rule, value in FOLLOWED:
        with suppress(BadRule):
            if rule != name and (instead := text(**{rule: value})) != usual[0]:
                usual.append((rule, str(value), instead))
    return usual


def setting_name(setting: Setting) -> str:
    if isinstance(setting, bool):
        return _("Yes") if setting else _("No")
    return str(WRONG_SHOW_WORDING[setting].title if isinstance(setting, str) else setting)
