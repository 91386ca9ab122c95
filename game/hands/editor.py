"""The hand editor that both pages share: what it shows for an entry."""

from functools import cache, lru_cache
from typing import Any

from django.template.loader import render_to_string
from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from game.engine.cards import CARDS, JOKER, NO_WILD, RANKS, SUIT_SIGNS, SUITS, Card, Wild
from game.engine.errors import ImpossibleHand
from game.engine.notation import MAX_TEXT, write_groups
from game.engine.problems import ProblemCode
from game.engine.rules import PRESETS, Rules
from game.engine.verdict import Verdict, check
from game.hands.answer import Answer, explained
from game.hands.arranging import arrange_html
from game.hands.entry import Entry
from game.hands.layouts import all_cards
from game.hands.links import hand_query
from game.hands.rules_form import rules_summary
from game.wording.cards import suit_name
from game.wording.errors import error_text
from game.wording.hands import listed

STILL_ENTERING = (ProblemCode.TOO_SHORT, ProblemCode.UNRELATED_CARDS)


def editor_context(entry: Entry) -> dict[str, Any]:
    rules, cards = entry.rules, all_cards(entry.groups)
    errors = list(entry.errors.values())
    wild, verdict, other_game = entry.wild, None, None
    try:
        rules.jokers(wild or NO_WILD)
    except ImpossibleHand as error:
        wild = None
        errors.append(error_text(error))
    if not errors:
        try:
            # Before the wild is known this only finds cards that cannot be a hand.
            verdict = check(entry.groups, wild or NO_WILD, rules)
        except ImpossibleHand as error:
            errors.append(error_text(error))
            other_game = _game_for(len(cards), rules)
    if wild is None:
        verdict = None

    answer = Answer(verdict, wild, rules, entry.back) if wild and verdict and verdict.best else None
    judged = verdict is not None and not _still_entering(verdict)
    return {
        "entry": entry,
        "rules": rules,
        "errors": errors,
        "answer": answer,
        "count": len(cards),
        "missing": rules.hand_size - len(cards),
        "needs_wild": wild is None,
        "ranks": RANKS,
        "text": entry.query.get("hand", "") if entry.errors else write_groups(entry.groups),
        # One more than can be read, so that a paste cut short is refused rather than misread.
        "longest_text": MAX_TEXT + 1,
        "read_as": " | ".join(" ".join(card.label for card in group) for group in entry.groups),
        "arranged": bool(verdict and verdict.arranged),
        "hand": arrange_html(_shown(entry, verdict), wild or NO_WILD, rules, name="laid", judged=judged),
        "group_problems": _group_problems(verdict) if verdict and judged and not answer else [],
        "wild_options": _wild_options(wild, rules.twenty_one, get_language()),
        "neighbours": listed(sorted(rules.jokers(wild) - wild.jokers)) if wild else "",
        "rules_summary": rules_summary(rules),
        "other_game": other_game and hand_query(entry.groups, entry.wild, other_game, entry.back),
    }


def _shown(entry: Entry, verdict: Verdict | None) -> list[Any]:
    if verdict is None:
        return entry.groups
    if not verdict.arranged or verdict.best is None:
        return list(verdict.groups)
    # The engine lays each leftover card alone; side by side they take less of a phone's screen.
    melds = verdict.best.groups
    leftovers = [list(verdict.best.ungrouped)]
    return [*melds, *leftovers, *verdict.groups[len(melds) + len(verdict.best.ungrouped) :]]


def _still_entering(verdict: Verdict) -> bool:
    """Cards being tapped in one after another are not yet meant as a group."""
    problem = verdict.groups[0].problem if len(verdict.groups) == 1 else None
    return problem is not None and problem.code in STILL_ENTERING


def _group_problems(verdict: Verdict) -> list[tuple[str, str]]:
    """What an unfinished hand lacks may yet be added, so only its groups' own faults are told."""
    problems = (group.problem for group in verdict.groups if group.problem)
    return explained(problem for problem in problems if problem.code is not ProblemCode.TOO_SHORT)


def _game_for(count: int, rules: Rules) -> Rules | None:
    """The preset with bigger hands, if that is how many cards there are."""
    games = (Rules.of(name) for name in PRESETS)
    fitting = (game for game in games if game.hand_size <= count <= game.hand_size + 1)
    return next((game for game in fitting if game.hand_size > rules.hand_size), None)


@lru_cache(maxsize=256)
def _wild_options(wild: Wild | None, twenty_one: bool, language: str) -> SafeString:
    options = {"": _("Choose…")}
    if twenty_one:
        options |= {card.code: card.label for card in CARDS if card != JOKER}
    else:
        options |= {rank: rank for rank in RANKS}
        if wild and wild.cut is not None and wild.rank is not None:
            options[wild.code] = _("%(rank)s (%(card)s)") % {
                "rank": RANKS[wild.rank],
                "card": wild.cut.label,
            }
    options |= {JOKER.code: _("Joker cut"), NO_WILD.code: _("None")}
    chosen = wild.code if wild else ""
    rows = ((code, " selected" if code == chosen else "", title) for code, title in options.items())
    return format_html_join("", '<option value="{}"{}>{}</option>', rows)


def picker_html(entry: Entry) -> SafeString:
    """A button for every card. A phone shows one suit at a time, and none once the hand is whole."""
    cards = all_cards(entry.groups)
    if "hand" in entry.errors:
        return _picker("text", get_language())
    if len(cards) >= entry.rules.hand_size:
        return _picker("", get_language())
    return _picker(SUITS[max(cards[-1].suit, 0) if cards else 0], get_language())


@cache
def _picker(showing: str, language: str) -> SafeString:
    suits = [
        {
            "code": code,
            "sign": SUIT_SIGNS[suit],
            "name": suit_name(suit),
            "cards": [Card.of(rank, suit) for rank in range(len(RANKS))],
        }
        for suit, code in enumerate(SUITS)
    ]
    return render_to_string("hands/picker.html", {"suits": suits, "joker": JOKER, "showing": showing})
