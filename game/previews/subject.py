"""What a preview's picture shows, and the address that says so.

The address holds all of it. So a picture needs no query, never changes, and cannot show more than the page
that named it.
"""

import re
from dataclasses import dataclass
from urllib.parse import urlencode

from django.http import QueryDict
from django.urls import reverse

from game.engine.cards import Card, from_codes, to_codes
from game.engine.match import PLAYERS

MAX_CARDS = 22
FIGURE = re.compile(r"[-−+]?[0-9]{1,5}(\.[0-9]|/[0-9]{1,3})?%?")
"""Only numbers are drawn. Words would need a font for each script, so they go in the title."""


@dataclass(frozen=True)
class Subject:
    """With no fields, it is the site's own picture."""

    groups: tuple[tuple[Card, ...], ...] = ()
    jokers: tuple[Card, ...] = ()
    """Those of the cards in `groups` that are jokers."""
    totals: tuple[str, ...] = ()
    """A scorecard's, in the order of its standings."""
    figure: str = ""
    """A result, such as `87%` or `4/5`."""
    seats: int = 0
    """Of a table."""

    @property
    def can_be_drawn(self) -> bool:
        return (
            all(self.groups)
            and max(sum(map(len, self.groups)), len(self.jokers)) <= MAX_CARDS
            and len(self.totals) <= PLAYERS[-1]
            and all(map(FIGURE.fullmatch, (*self.totals, self.figure or "0")))
            and 0 <= self.seats <= PLAYERS[-1]
        )

    @property
    def url(self) -> str:
        fields = {
            "cards": ",".join(map(to_codes, self.groups)),
            "jokers": to_codes(self.jokers),
            "totals": " ".join(self.totals),
            "figure": self.figure,
            "seats": self.seats,
        }
        query = urlencode({name: value for name, value in fields.items() if value}, safe=",")
        return f"{reverse('preview')}?{query}".removesuffix("?")

    @staticmethod
    def from_query(query: QueryDict) -> "Subject | None":
        """The reverse of `url`, or None if there is no such picture."""
        try:
            subject = Subject(
                tuple(from_codes(codes) for codes in query.get("cards", "").split(",") if codes),
                from_codes(query.get("jokers", "")),
                tuple(query.get("totals", "").split()),
                query.get("figure", ""),
                int(query.get("seats", "0")),
            )
        except (KeyError, ValueError):
            return None
        return subject if subject.can_be_drawn else None
