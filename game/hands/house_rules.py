"""House rules as a form or an address gives them, and the ones that a visitor's browser remembers."""

from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from game.engine.errors import BadRule, gettext_noop
from game.engine.rules import HOUSE_RULES, STANDARD, Rules, Setting
from game.hands.links import rules_fields

RULE_FIELDS = ("rules", *HOUSE_RULES)
COOKIE = "rules"
YES_OR_NO = dict.fromkeys(("1", "true", "yes", "on"), True) | dict.fromkeys(
    ("0", "false", "no", "off"), False
)
MAX_NUMBER_LENGTH = 9


def read_rules(data: Mapping[str, object], otherwise: Rules = STANDARD, *, twenty_one: bool = True) -> Rules:
    """The rules that a query or a posted form names, or `otherwise` if it names none. Raises `BadRule`.

    A blank field leaves its rule as the preset has it. Other fields are ignored, and so are 13-card rules
    that a form still holds after a switch to 21 cards.
    """
    given = {name: text for name in RULE_FIELDS if (text := str(data.get(name, "")).strip().lower())}
    if not given:
        return otherwise
    preset = given.pop("rules", STANDARD.preset)
    if Rules.of(preset).twenty_one:
        given = {name: text for name, text in given.items() if not HOUSE_RULES[name].thirteen_only}
    rules = Rules.of(preset, **{name: _setting(name, text) for name, text in given.items()})
    if rules.twenty_one and not twenty_one:
        raise BadRule(
            "thirteen_cards_only",
            gettext_noop("This is for 13-card rummy only. Choose another set of rules."),
        )
    return rules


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
    try:
        return read_rules(dict(parse_qsl(request.COOKIES.get(COOKIE, ""))), twenty_one=twenty_one)
    except BadRule:
        return STANDARD


def remember_rules(response: HttpResponseBase, rules: Rules) -> None:
    """Call this only for rules that the visitor chose in a form, never for those that a link brought."""
    response.set_cookie(
        COOKIE,
        urlencode(rules_fields(rules)),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
