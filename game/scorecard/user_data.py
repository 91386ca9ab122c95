"""A learner's scorecards, for signing in and for the download of their data."""

from typing import Any

from game.scorecard.models import Scorecard
from game.scorecard.sheet import Line, match_json
from rummysite.accounts.models import User


def merge(guest: User, account: User) -> None:
    Scorecard.objects.filter(user=guest).update(user=account)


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
    return {"results": results, "rejoined": line.rejoined, "value_cards": line.values}
