"""Puts hints and warnings from seeded deals before the judge."""

import re
from collections import Counter
from itertools import count, groupby, islice
from random import Random

from game.coach.advice import Decision
from game.coach.bots import Level, bot_move
from game.coach.hints import hint
from game.engine.deal import Deal, Totals
from game.engine.rules import STANDARD
from game.engine.scoring import score
from game.engine.view import Action
from game.wording.coach import reason_text
from tests.coach.judge import Screen, judge
from tests.engine.tables import further_deal, mixed_deal


def laid_out(view, rng):
    """As people hold cards: by suit, arranged, arranged before the last draw, or anyhow."""
    cards, way = list(view.cards), rng.randrange(4)
    if way == 0:
        return [list(suit) for _, suit in groupby(sorted(cards), lambda card: card.suit)]
    if way == 1:
        rng.shuffle(cards)
        return [cards[at : at + 3] for at in range(0, len(cards), 3)]
    drawn = cards[13:] if way == 2 else []
    best = score(cards[: len(cards) - len(drawn)], view.wild, view.rules)
    rest = [*best.ungrouped, *filter(None, [best.discard]), *drawn]
    return [pile for pile in (*(list(group.cards) for group in best.groups), rest) if pile]


def any_totals(deal, rng):
    """A third of the deals are of Points, and the rest of a Pool or of Deals."""
    limit = deal.rules.pool_limit
    totals = tuple(rng.randrange(rng.choice([0, limit // 2]), limit) for _ in range(deal.seats))
    return rng.choice(
        [None, None, *[Totals(totals)] * 2, Totals(totals, 1), Totals(totals, rng.randint(1, 3))]
    )


def screens(further):
    """Half the deals have house rules; with `further`, all. Players range from careless to the coach."""
    for seed in count():
        rng = Random(f"hints {seed}")
        if further:
            deal = further_deal(rng)
        else:
            deal = mixed_deal(rng) if seed % 2 else Deal.shuffled(STANDARD, 2, rng)
        level, deal.totals = rng.choice(list(Level)), any_totals(deal, rng)
        while not deal.over:
            view = deal.view()
            if deal.turn == 0:
                yield view, laid_out(view, rng), rng
            deal.play(bot_move(view, level))


class Audit:
    """For each hint: its three steps as shown, and one other move's reasons on the player's own screen."""

    def __init__(self, hints, further=False):
        self.sentences, self.figures, self.false = Counter(), Counter(), []
        for view, piles, rng in islice(screens(further), hints):
            decision = Decision(view, piles)
            prices = {move.code: price for move, price in decision.prices.items()}
            self.read_hint(view, piles, prices)
            other = decision.advice(rng.choice(decision.moves[: rng.choice([3, 14])]))
            self.read(other.reasons, Screen(view, piles, prices, other.move.card))

    def read(self, reasons, screen):
        texts = [reason_text(reason) for reason in reasons]
        for text in texts:
            sentence, true = judge(text, screen)
            self.sentences[sentence] += 1
            self.expect(true, text, screen)
        return " ".join(texts)

    def expect(self, true, what, screen):
        if not true:
            self.false.append((what, screen.it, screen.piles, screen.wild, screen.top))

    def read_hint(self, view, piles, prices):
        found = hint(view, piles)
        screen = Screen(view, found.groups or piles, prices, found.advice.move.card)
        self.figures.update(hints=1, regrouped=found.groups is not None)
        self.read((found.nudge, found.focus), screen)
        said = self.read(found.advice.reasons, screen)
        lit = sorted(screen.hand[place] for place in found.places)
        self.expect(all(card in reason_text(found.focus) for card in lit), f"lights up {lit}", screen)
        self.expect(not found.groups or not hint(view, found.groups).groups, "regroups twice", screen)
        if found.advice.move.action is Action.DISCARD:
            self.read_discard(found, said, screen)

    def read_discard(self, found, said, screen):
        (place,) = found.move_places
        pile = [pile for pile in screen.piles for _ in pile][place]
        right_twin = screen.hand[place] == screen.it and (
            screen.it not in screen.loose or not screen.kind(pile)
        )
        self.expect(right_twin, "points at the wrong card", screen)
        throws = {card for card in screen.hand if card in [each.label for each in screen.view.throwable()]}
        singles = [card for card in screen.plain_loose if card in throws and screen.alone(card, screen.hand)]
        self.figures.update(discards=1)
        if any(screen.value(card) > screen.value(screen.it) for card in singles):
            self.figures.update(keeps_a_higher_single=1)
            higher = [card for card in screen.plain_loose if screen.value(card) > screen.value(screen.it)]
            self.expect(any(card in said for card in higher), f"says nothing of {higher}: {said}", screen)
        equals = [card for card in throws - {screen.it} if screen.throw_behind(card) <= 1]
        if re.search(r"Keep [^.:]+: without it", said):
            # Having kept one card because the hand needs it, the coach must not offer another such.
            further = [card for card in equals if screen.away(card) > screen.away(screen.it)]
            offered = "".join(re.findall(r"Discarding [^.]* is about as good", said))
            self.expect(not any(card in offered for card in further), f"offers {further}: {said}", screen)
            equals = [card for card in equals if card not in further]
        if equals:
            self.figures.update(has_equals=1)
            self.expect("about as good" in said, f"names no equal: {said}", screen)
