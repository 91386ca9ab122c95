"""House rules as a form or an address gives them, and the ones that a visitor's browser remembers."""

from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import parse_qsl

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from game.engine.errors import BadRule, gettext_noop
from game.engine.rules import HOUSE_RULES, STANDARD, Rules, Setting
from game.hands.links import rules_query

RULE_FIELDS = ("rules", *HOUSE_RULES, "rules_name")
COOKIE = "rules"
OWN_COOKIE = "own_rules"
"""The table's named rules, which stay on offer while others are in use."""
MAX_NAME_LENGTH = 40
YES_OR_NO = dict.fromkeys(("1", "true", "yes", "on"), True) | dict.fromkeys(
    ("0", "false", "no", "off"), False
)
MAX_NUMBER_LENGTH = 9


def read_rules(data: Mapping[str, object], otherwise: Rules = STANDARD, *, twenty_one: bool = True) -> Rules:
    """The rules that a query or a posted form names, or `otherwise` if it names none. Raises `BadRule`.

    A blank field leaves its rule as the preset has it. Other fields are ignored, and so are 13-card rules
    that a form still holds after a switch to 21 cards.
    """
    given = unpacked(data)
    if not given:
        return otherwise
    table = " ".join(given.pop("rules_name", "").split())[:MAX_NAME_LENGTH].strip()
    given = {name: text.lower() for name, text in given.items()}
    preset = given.pop("rules", STANDARD.preset)
    if Rules.of(preset).twenty_one:
        given = {name: text for name, text in given.items() if not HOUSE_RULES[name].thirteen_only}
    rules = Rules.of(preset, **{name: _setting(name, text) for name, text in given.items()})
    if rules.twenty_one and not twenty_one:
        raise BadRule(
            "thirteen_cards_only",
            gettext_noop("This is for 13-card rummy only. Choose other rules."),
        )
    return replace(rules, name=table) if table else rules


def unpacked(data: Mapping[str, object]) -> dict[str, str]:
    """The rule fields that are filled in.

    A form offers named rules as one choice, whose value is a query of them all. Changing one of them
    makes other rules, so the name goes.
    """
    given = {name: text for name in RULE_FIELDS if (text := str(data.get(name, "")).strip())}
    if "=" not in given.get("rules", ""):
        return given
    named = {name: text for name, text in parse_qsl(given.pop("rules")) if name in RULE_FIELDS}
    if not given.items() <= named.items():
        named.pop("rules_name", None)
    return named | given


def _setting(name: str, text: str) -> Setting:
    """The text as the type that the rule takes. Text that is not is left for `Rules.of` to refuse."""
    example = HOUSE_RULES[name].choices[0]
    if isinstance(example, bool):
        return YES_OR_NO.get(text, text)
    if isinstance(example, int) and text.isdecimal() and len(text) <= MAX_NUMBER_LENGTH:
        return int(text)
    return text


def remembered_rules(request: HttpRequest, *, twenty_one: bool = True) -> Rules:
    """The rules that this visitor last chose, or the standard ones."""
    return _read_cookie(request, COOKIE, twenty_one=twenty_one)


def own_rules(request: HttpRequest) -> Rules | None:
    """The named rules that this visitor last saved."""
    rules = _read_cookie(request, OWN_COOKIE)
    return rules if rules.name else None


def remember_rules(response: HttpResponseBase, rules: Rules) -> None:
    """Call this only for rules that the visitor chose in a form, never for those that a link brought."""
    _set_cookie(response, COOKIE, rules)


def keep_own_rules(response: HttpResponseBase, rules: Rules) -> None:
    """Use these named rules from now on, and offer them wherever rules are chosen."""
    for cookie in (COOKIE, OWN_COOKIE):
        _set_cookie(response, cookie, rules)


def _read_cookie(request: HttpRequest, cookie: str, *, twenty_one: bool = True) -> Rules:
    if cookie not in request.COOKIES:
        return STANDARD
    try:
        return read_rules(dict(parse_qsl(request.COOKIES[cookie])), twenty_one=twenty_one)
    except BadRule:
        return STANDARD


def _set_cookie(response: HttpResponseBase, cookie: str, rules: Rules) -> None:
    response.set_cookie(
        cookie,
        rules_query(rules),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
