"""A learner's finished practice deals, a page at a time."""

from dataclasses import dataclass

from django.db.models import Q, Subquery
from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from game.practice.models import PracticeDeal, Source
from rummysite.accounts.models import User
from tutorials.exercises.standing import local_date
from tutorials.progress.overview import short_dates


@dataclass(frozen=True)
class PastDeals:
    deals: list[PracticeDeal]
    dates: list[str]
    has_older: bool

    @property
    def last_token(self) -> str:
        return self.deals[-1].token

    @property
    def rows(self) -> SafeString:
        """List items, each a link to the deal's review."""
        sources = {source: str(Source(source).label) for source in {deal.source for deal in self.deals}}
        accuracy = _("%(accuracy).0f%% accuracy")
        return format_html_join(
            "",
            '<li><a href="{}"><b>{}</b><span>{} · {}</span><em>{}</em></a></li>',
            (
                (
                    deal.review_url,
                    deal.hand.result_text,
                    day,
                    sources[deal.source],
                    "" if deal.hand.accuracy is None else accuracy % {"accuracy": deal.hand.accuracy},
                )
                for deal, day in zip(self.deals, self.dates, strict=True)
            ),
        )


def past_deals(user: User | None, count: int, before: str = "") -> PastDeals:
    """The deals that ended before the one whose token is `before`. An offset would slow with each page."""
    if user is None:
        return PastDeals([], [], False)
    finished = PracticeDeal.objects.finished(user)
    if before:
        edge = finished.filter(token=before)
        ended, pk = Subquery(edge.values("ended")), Subquery(edge.values("pk"))
        finished = finished.filter(Q(ended__lt=ended) | Q(pk__lt=pk), ended__lte=ended)
    deals = list(finished[: count + 1])
    shown = deals[:count]
    days, this_year = [local_date(user, deal.ended) for deal in shown], local_date(user).year
    dates = [
        text if day.year == this_year else f"{text} {day.year}"
        for day, text in zip(days, short_dates(days), strict=True)
    ]
    return PastDeals(shown, dates, len(deals) > count)
