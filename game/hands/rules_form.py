"""What templates/hands/house_rules.html needs to draw its fields. `read_rules` reads what they send."""

import json
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.engine.rules import HOUSE_RULES, POOL_DROPS, PRESETS, Rules, Setting
from game.hands.house_rules import RULE_FIELDS, own_rules, unpacked
from game.hands.links import rules_fields, rules_query, setting_code
from game.wording.rules import HOUSE_RULE_WORDING, PRESET_WORDING, Wording, setting_name

MAX_VALUE_LENGTH = 40
FOLLOWED = [
    *(("pool_limit", limit) for limit in POOL_DROPS),
    *(("packs", packs) for packs in HOUSE_RULES["packs"].choices),
]
"""Settings that change another rule's default: drops follow the pool, and printed jokers the packs."""
THIRTEEN_CARD_PRESETS = [name for name in PRESETS if not Rules.of(name).twenty_one]


def rules_form(
    request: HttpRequest,
    rules: Rules,
    *,
    typed: Mapping[str, object] | None = None,
    twenty_one: bool = True,
    without: Collection[str] = (),
    here: str = "",
) -> dict[str, Any]:
    """The `rules_form` for `{% include "hands/house_rules.html" %}`, less the rules in `without`.

    It offers the visitor's own named rules and the presets. Of the single rules it has only those that
    are changed; the page fetches the rest when they are opened. After a refusal, pass the query or the
    posted form as `typed` to show it again as it was. The questions lead back to `here`, or to the request.
    """
    named = [each for each in (own_rules(request), rules) if each and each.name]
    choices = {
        rules_query(each): Wording(each.name, _("Your own house rules."))
        for each in named
        if twenty_one or not each.twenty_one
    }
    choices |= {name: PRESET_WORDING[name] for name in (PRESETS if twenty_one else THIRTEEN_CARD_PRESETS)}
    given = {"rules": rules_query(rules)} if rules.name else rules_fields(rules)
    if typed is not None:
        given = typed_rules(typed) | {"rules": str(typed.get("rules", ""))}
    if given["rules"] not in choices:
        given["rules"] = THIRTEEN_CARD_PRESETS[0]
    changed = [name for name in HOUSE_RULES if given.get(name) and name not in without]
    return {
        "chosen": given["rules"],
        "choices": [(value, value if value in PRESETS else "", words) for value, words in choices.items()],
        "fields": single_rules(changed, given),
        "without": urlencode({"without": without}, doseq=True),
        "query": rules_query(rules),
        "next": urlencode({"next": here or request.get_full_path()}),
    }


def typed_rules(data: Mapping[str, object]) -> dict[str, str]:
    return {name: str(data.get(name, ""))[:MAX_VALUE_LENGTH] for name in RULE_FIELDS}


def rules_summary(rules: Rules) -> str:
    """The table's own name for the rules; or else the preset's, and how many rules differ from it."""
    title, changes = str(PRESET_WORDING[rules.preset].title), len(rules.changes)
    if rules.name or not changes:
        return rules.name or title
    # Translators: preset names a list of rules, such as “Standard”. count is how many of them were changed.
    text = ngettext("%(preset)s, %(count)s change", "%(preset)s, %(count)s changes", changes)
    return text % {"preset": title, "count": changes}


def single_rules(names: Iterable[str], given: Mapping[str, str]) -> list[dict[str, Any]]:
    """The `fields` of hands/single_rules.html. One left blank follows the preset, and says what it gives."""
    return [_field(name, given.get(name, ""), unpacked(given)) for name in names]


def _field(name: str, value: str, chosen: Mapping[str, str]) -> dict[str, Any]:
    choices = HOUSE_RULES[name].choices
    defaults = {preset: _defaults(name, preset) for preset in PRESETS}
    texts = {
        # Translators: setting is the value of a house rule, such as “Yes” or “80”.
        setting: _("%(setting)s (usual)") % {"setting": setting_name(name, setting)}
        for setting in {setting for rows in defaults.values() for *_if, setting in rows}
    }
    usual = {
        preset: [(rule, code, texts[setting]) for rule, code, setting in rows]
        for preset, rows in defaults.items()
    }
    rows = usual.get(chosen.get("rules", ""), usual[THIRTEEN_CARD_PRESETS[0]])
    return {
        "name": name,
        "wording": HOUSE_RULE_WORDING[name],
        "thirteen_only": HOUSE_RULES[name].thirteen_only,
        "value": value,
        "options": []
        if isinstance(choices, range)
        else [(setting_code(c), setting_name(name, c)) for c in choices],
        "usual": next(text for rule, code, text in rows if chosen.get(rule, "") == code),
        "usual_by_preset": json.dumps(usual),
    }


@cache
def _defaults(name: str, preset: str) -> list[tuple[str, str, Setting]]:
    """What a blank rule gives, as (another rule, its value, the setting). The last row fits any form."""
    plain = Rules.of(preset).house[name]
    rows = [(rule, str(value), Rules.of(preset, **{rule: value}).house[name]) for rule, value in FOLLOWED]
    return [*(row for row in rows if row[0] != name and row[2] != plain), ("", "", plain)]
