"""A table's own rules: the questions that find them, and the page that shares and prints them."""

from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_cookie

from game.engine.errors import BadRule
from game.engine.rules import HOUSE_RULES, STANDARD, Rules
from game.hands.house_rules import (
    MAX_NAME_LENGTH,
    RULE_FIELDS,
    keep_own_rules,
    own_rules,
    read_rules,
    remembered_rules,
)
from game.hands.links import is_local_path, rules_fields, rules_query, setting_code
from game.hands.questions import QUESTIONS, Question
from game.hands.rules_form import rules_summary, single_rules, typed_rules
from game.wording.errors import error_text
from game.wording.rules import HOUSE_RULE_WORDING, setting_name
from rummysite.accounts.clients import public_url

get_or_post = require_http_methods(["GET", "HEAD", "POST"])


@get_or_post
@vary_on_cookie
def questions(request: HttpRequest) -> HttpResponse:
    """The answers start as the link's rules, or else as the visitor's own."""
    rules, error = own_rules(request) or remembered_rules(request, twenty_one=False), ""
    try:
        rules = read_rules(request.GET, rules)
        if request.method == "POST":
            return _keep(request, _answered(request))
    except BadRule as refusal:
        error = error_text(refusal)
    asked = () if rules.twenty_one else QUESTIONS
    answered = {name for question in asked if question.answer(rules) for name in question.rule_names}
    given = typed_rules(request.POST) if request.POST else rules_fields(rules)
    context = {
        "questions": [_shown(question, rules, request.POST.get(question.slug)) for question in asked],
        "given": given,
        "fields": single_rules([name for name in HOUSE_RULES if name not in answered], given),
        "max_name_length": MAX_NAME_LENGTH,
        "error": error,
        "shows_all": bool(error and request.POST) or "all" in request.GET or not asked,
        "twenty_one": rules.twenty_one,
    }
    return render(request, "hands/questions.html", context, status=400 if error else 200)


def _shown(question: Question, rules: Rules, sent: str | None) -> dict[str, Any]:
    answer = question.answer(rules)
    options = [
        (option.text, question.example(option.rules), sent == str(number) if sent else option is answer)
        for number, option in enumerate(question.options)
    ]
    return {"question": question, "options": options, "hand": options[0][1]}


def _answered(request: HttpRequest) -> Rules:
    fields: dict[str, object] = {**request.POST.dict()}
    for question in QUESTIONS:
        for number, option in enumerate(question.options):
            if request.POST.get(question.slug) == str(number):
                fields |= {name: setting_code(setting) for name, setting in option.house.items()}
    return read_rules(fields)


def _keep(request: HttpRequest, rules: Rules) -> HttpResponse:
    rules = replace(rules, name=rules.name or _("Our table"))
    onward = {"next": request.GET["next"]} if is_local_path(request.GET.get("next", "")) else {}
    response = redirect(f"{reverse('hands:rules_sheet')}?{urlencode(rules_fields(rules) | onward)}")
    keep_own_rules(response, rules)
    return response


@get_or_post
@vary_on_cookie
def sheet(request: HttpRequest) -> HttpResponse:
    """The address holds the rules, so nothing is stored. Opening it changes nobody's rules; a POST does."""
    own = own_rules(request)
    try:
        rules = read_rules(request.GET, own or remembered_rules(request))
    except BadRule as refusal:
        return render(request, "hands/rules_sheet.html", {"error": error_text(refusal)}, status=400)
    if request.method == "POST":
        return _keep(request, replace(rules, name=rules_summary(rules)))
    link = public_url(request, f"{request.path}?{rules_query(rules)}")
    answers = [
        (each, option) for each in QUESTIONS if not rules.twenty_one and (option := each.answer(rules))
    ]
    # An answer may leave one of its question's rules open, as two packs do the tunnela, which cannot arise.
    told = {name for question, _option in answers for name in question.rule_names}
    context = {
        "title": rules_summary(rules),
        "rules": rules,
        "query": rules_query(rules),
        "answers": [
            (option.text, question.example(rules), not option.fits(STANDARD)) for question, option in answers
        ],
        "others": _others(rules, told),
        "in_use": rules == own == remembered_rules(request),
        "replaces": own.name if own and own != rules else "",
        "onward": _with_rules(request.GET.get("next", ""), rules),
        "link": link,
        "qr_code": segno.make_qr(link, error="l").svg_data_uri(light="#fff"),
    }
    return render(request, "hands/rules_sheet.html", context)


def _others(rules: Rules, told: set[str]) -> list[tuple[object, str, bool]]:
    """Each remaining rule's title and setting, and whether that is unusual."""
    usual = {**STANDARD.house, "printed_jokers": rules.packs}
    settings = {**rules.house, "rejoin_up_to": max(rules.rejoin_limit, 0)}
    return [
        (
            HOUSE_RULE_WORDING[name].title,
            setting_name(name, settings[name]),
            rules.house[name] != usual[name],
        )
        for name, rule in HOUSE_RULES.items()
        if name not in told and not (rules.twenty_one and (rule.thirteen_only or name == "tunnela_is_pure"))
    ]


def _with_rules(path: str, rules: Rules) -> str:
    """The page that the visitor came from, with these rules in place of any that its address names."""
    if not is_local_path(path):
        return ""
    parts = urlsplit(path)
    pairs = parse_qsl(parts.query, keep_blank_values=True)
    kept = [(name, value) for name, value in pairs if name not in RULE_FIELDS]
    return parts._replace(query=urlencode([*kept, *rules_fields(rules).items()])).geturl()


@require_safe
def single_rule_fields(request: HttpRequest) -> HttpResponse:
    """Blank, for static/js/house-rules.js to add to a form whose single rules have been opened."""
    names = [name for name in HOUSE_RULES if name not in request.GET.getlist("without")]
    return render(request, "hands/single_rules.html", {"fields": single_rules(names, {})})
