"""A learner's scorecards, for signing in and for the download of their data."""

from typing import Any

from game.engine.match_events import Rejoin, event_to_json
from game.scorecard.models import Pen, Scorecard
from game.scorecard.sheet import Line, match_json
from rummysite.accounts.models import User


def merge(guest: User, account: User) -> None:
    Scorecard.objects.filter(user=guest).update(user=account)
    Pen.objects.filter(user=guest).update(user=account)
    account.pens.add(*guest.pens.all())


def export(user: User) -> dict[str, Any]:
    cards = Scorecard.objects.filter(user=user).order_by("pk")
    return {
        "scorecards": (
            {"url": card.get_absolute_url(), "started": card.started, "changed": card.changed}
            | match_json(card.sheet.match)
            | {"deals": [_deal(line) for line in card.sheet.lines]}
            for card in cards.iterator(chunk_size=50)
        )
    }


def _deal(line: Line) -> dict[str, Any]:
    results = [result and result._asdict() for result in line.results]
    rejoined = [event.player for event in line.events if isinstance(event, Rejoin)]
    deal = {"results": results, "rejoined": rejoined, "value_cards": line.values}
    if len(rejoined) == len(line.events):
        return deal
    # One list keeps their order.
    return deal | {"rejoined": [], "events": [event_to_json(event) for event in line.events]}
