"""Worked examples drawn as cards. The author gives the cards; every verdict and number is the engine's.

Each example also says what it is meant to show, and a test holds that against what the engine found.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from game.engine.cards import CARDS, RANKS, Card, Wild, from_codes, to_codes
from game.engine.counting import Free
from game.engine.distance import distance, outs
from game.engine.melds import PURE_KINDS, judge_group
from game.engine.rules import Rules
from game.engine.twenty_one import value_cards
from game.engine.verdict import Verdict, check
from game.hands.links import check_url
from game.wording.counting import total_text
from game.wording.hands import problem_text, special_text
from tutorials.exercises.feedback import Pile, judged_piles

Spec = dict[str, Any]
SETTINGS = ("wild", "rules", "label", "caption")


@dataclass(frozen=True)
class Figure:
    html: SafeString
    claims: Spec = field(default_factory=dict)
    """What the author meant it to show."""
    facts: Spec = field(default_factory=dict)
    """What the engine found, under the same names."""


def draw(partial: str, template: str = "figures", /, **context: Any) -> SafeString:
    return render_to_string(f"content/{template}.html#{partial}", context)


class Example:
    """One fenced block, with the wild and the rules that it is played under."""

    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.wild = Wild.from_code(str(spec.get("wild", "none")))
        rules = spec.get("rules", "standard")
        self.rules = Rules.of(rules) if isinstance(rules, str) else Rules.of(**rules)
        self.jokers = self.rules.jokers(self.wild)
        self.lines = {text: claim for text, claim in spec.items() if text not in SETTINGS}

    def draw(self, partial: str, **context: Any) -> SafeString:
        table = {"wild_text": self.wild_text, "cut_card": [self.wild.cut], "jokers": self.jokers}
        return draw(partial, **self.spec | table | context)

    @property
    def wild_text(self) -> str:
        if self.wild.cut is not None:
            return _("Cut card: %(card)s") % {"card": self.wild.cut.label}
        return "" if self.wild.rank is None else _("Wild joker: %(rank)s") % {"rank": RANKS[self.wild.rank]}


def groups(spec: Spec) -> Figure:
    """Single groups. Each line claims a kind of group, or the code of its problem."""
    example = Example(spec)
    judged = {text: judge_group(from_codes(text), example.wild, example.rules) for text in example.lines}
    links = [
        (check_url([pile.cards], example.wild, example.rules), pile) for pile in judged_piles(judged.values())
    ]
    facts = {text: group.problem.code if group.problem else group.kind for text, group in judged.items()}
    return Figure(example.draw("groups", links=links), example.lines, facts)


def show(spec: Spec) -> Figure:
    """A whole hand as a declaration, with every reason that it fails."""
    example, laid = Example(spec), _piles(spec["hand"])
    verdict = check(laid, example.wild, example.rules)
    html = example.draw(
        "show",
        verdict=verdict,
        piles=_laid_out(verdict, example),
        reasons=[problem_text(problem) for problem in verdict.problems],
        special=verdict.special and special_text(verdict.special),
        url=check_url(laid, example.wild, example.rules),
    )
    return Figure(html, spec["proves"], _hand_facts(verdict))


def points(spec: Spec) -> Figure:
    """A losing hand, with what each group counts. Unless it says otherwise, it claims to be laid at best."""
    example, laid = Example(spec), _piles(spec["hand"])
    verdict = check(laid, example.wild, example.rules)
    piles = _laid_out(verdict, example)
    html = example.draw(
        "points",
        verdict=verdict,
        piles=piles,
        priced=True,
        total=verdict.laid and total_text(verdict.laid),
        terms=[cost for _pile, cost in piles if cost],
        url=check_url(laid, example.wild, example.rules),
    )
    claims = {"best_points": verdict.points, "uncapped_points": sum(cost for _pile, cost in piles)}
    return Figure(html, claims | spec["proves"], _hand_facts(verdict))


def values(spec: Spec) -> Figure:
    """Cards with what each one counts."""
    example = Example(spec)
    priced = [(card, example.rules.value(card, example.wild)) for card in from_codes(spec["cards"])]
    piles = [Pile([card], str(value)) for card, value in priced]
    found = [value for _card, value in priced]
    return Figure(example.draw("values", piles=piles), {"values": spec["proves"]}, {"values": found})


def jokers(spec: Spec) -> Figure:
    """A cut card and the jokers that it makes."""
    example = Example(spec)
    found = sorted(example.jokers, key=lambda card: (card.rank != example.wild.rank, card))
    html = example.draw("jokers", found=found)
    return Figure(html, {"jokers": spec["proves"]}, {"jokers": to_codes(found)})


def fits(spec: Spec) -> Figure:
    """Loose cards. Each line claims the cards, jokers aside, that would make a group of them."""
    example = Example(spec)
    held = {text: from_codes(text) for text in example.lines}
    found = {text: finishers(cards, example.wild) for text, cards in held.items()}
    html = example.draw("fits", rows=[(held[text], found[text]) for text in held])
    return Figure(html, example.lines, {text: to_codes(cards) for text, cards in found.items()})


def bonus(spec: Spec) -> Figure:
    """The value cards of 21-card rummy. Each line claims what its cards earn."""
    example = Example(spec | {"rules": "21-card"})
    found = {text: value_cards(from_codes(text), example.wild).points for text in example.lines}
    html = example.draw("bonus", rows=[(from_codes(text), earned) for text, earned in found.items()])
    return Figure(html, example.lines, found)


def rows(spec: Spec) -> Figure:
    """One hand laid in several ways, with nothing judged. The last of them opens in the checker."""
    example = Example(spec)
    laid = [(name, _piles(text)) for name, text in example.lines.items()]
    return Figure(example.draw("rows", rows=laid, url=check_url(laid[-1][1], example.wild, example.rules)))


def cards(spec: Spec) -> Figure:
    """Cards, with nothing judged."""
    return Figure(Example(spec).draw("cards", piles=_piles(spec["cards"])))


def away(spec: Spec) -> Figure:
    """A hand, with how many cards away it is and the cards that help."""
    example, held = Example(spec), from_codes(spec["hand"].replace("|", " "))
    helping = list(outs(held, example.wild, example.rules))
    facts = {"distance": distance(held, example.wild, example.rules), "helping": to_codes(helping)}
    return Figure(example.draw("cards", piles=_piles(spec["hand"]), helping=helping), spec["proves"], facts)


def table(spec: Spec) -> Figure:
    """The middle of the table: the cut card, the closed deck and the open pile."""
    return Figure(Example(spec).draw("table", top=from_codes(spec["open"])))


def finishers(cards: Sequence[Card], wild: Wild) -> list[Card]:
    """The cards, other than jokers, that make a group with two of these."""
    pairs = [(first, second) for at, first in enumerate(cards) for second in cards[at + 1 :]]
    return [
        card
        for card in CARDS
        if card not in wild.jokers and any(judge_group([*pair, card], wild).kind for pair in pairs)
    ]


def _piles(text: str) -> list[tuple[Card, ...]]:
    """Exact codes, with a bar between groups. Nothing is guessed, as it is for what visitors type."""
    return [from_codes(pile) for pile in text.split("|")]


def _laid_out(verdict: Verdict, example: Example) -> list[tuple[Pile, int]]:
    """The groups as laid and their points, with the loose cards gathered at the end under one label."""
    loose = [group for group in verdict.groups if len(group.cards) == 1 and group.problem]
    shown = [(group, group.cards) for group in verdict.groups if group not in loose]
    if loose:
        shown.append((loose[0], tuple(group.cards[0] for group in loose)))
    piles, charged = [], Counter(verdict.counted)
    pure_may_count = verdict.laid and verdict.laid.counting.free in (Free.NOTHING, Free.BEST_PURE)
    for group, cards in shown:
        cost = 0
        if (pure_may_count or group.kind not in PURE_KINDS) and Counter(cards) <= charged:
            charged -= Counter(cards)
            cost = sum(example.rules.value(card, example.wild) for card in cards)
        piles.append((judged_piles([group])[0]._replace(cards=cards), cost))
    return piles


def _hand_facts(verdict: Verdict) -> Spec:
    if verdict.best is None:
        raise ValueError("An example of a whole hand is short of cards.")
    return {
        "valid": verdict.valid,
        "problems": [problem.code for problem in verdict.problems],
        "discard": verdict.discard and verdict.discard.code,
        "special": verdict.special,
        "tier": verdict.tier,
        "points": verdict.points,
        "uncapped_points": verdict.uncapped_points,
        "capped": verdict.points != verdict.uncapped_points,
        "best_valid": verdict.best.valid,
        "best_points": verdict.best.points,
    }


EXAMPLES: dict[str, Callable[[Spec], Figure]] = {
    kind.__name__: kind
    for kind in (groups, show, points, values, jokers, fits, bonus, rows, cards, away, table)
}
