"""A Pool or Deals match against bots. Each deal carries the standings before it, so none is ever re-read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from game.engine.match import Format, Match, Standings
from game.engine.results import Result
from game.engine.rules import Rules
from game.practice.models import LEARNER

NAMES = (
    gettext_noop("You"),
    gettext_noop("Myna"),
    gettext_noop("Koel"),
    gettext_noop("Bulbul"),
    gettext_noop("Heron"),
    gettext_noop("Kite"),
)


@dataclass(frozen=True)
class Series:
    match: Match
    standings: Standings
    rejoined: tuple[int, ...] = ()
    """Who has rejoined so far. A bot does so only once, so that the learner can see the match out."""

    @staticmethod
    def begin(match: Match) -> "Series":
        return Series(match, match.start())

    @property
    def pool_totals(self) -> list[int]:
        """By seat; empty unless this is a Pool."""
        if self.match.format != Format.POOL:
            return []
        return [self.standings.totals[player] for player in self.standings.playing]

    @property
    def title(self) -> str:
        facts = {"number": self.standings.played + 1, "deals": self.match.deals}
        if self.match.format == Format.POOL:
            return _("Pool %(limit)s, deal %(number)s") % {"limit": self.match.rules.pool_limit, **facts}
        if self.match.in_tie_break(self.standings):
            return _("Tie-break")
        return _("Deal %(number)s of %(deals)s") % facts

    @property
    def learner_is_in(self) -> bool:
        return LEARNER in self.standings.playing

    @property
    def goes_on(self) -> bool:
        """Whether the learner can play another deal, if need be by rejoining."""
        return not self.standings.over and (self.learner_is_in or LEARNER in self.standings.may_rejoin)

    def after(self, results: Sequence[Result]) -> "Series":
        """`results` are by seat. A void deal has none, and changes nothing."""
        if not results:
            return self
        by_player = dict(zip(self.standings.playing, results, strict=True))
        everyone = [by_player.get(player) for player in range(len(self.match.names))]
        return replace(self, standings=self.match.after(self.standings, everyone))

    def with_rejoiners(self) -> "Series":
        back = [p for p in self.standings.may_rejoin if p == LEARNER or p not in self.rejoined]
        rejoined = tuple(sorted({*self.rejoined, *back}))
        return Series(self.match, self.match.rejoined(self.standings, back), rejoined)

    def to_json(self) -> dict[str, Any]:
        return {
            "format": self.match.format.value,
            "deals": self.match.deals,
            "rejoin": self.match.rejoin,
            "standings": self.standings.to_json(),
            "rejoined": self.rejoined,
        }

    @staticmethod
    def from_json(plain: Mapping[str, Any], rules: Rules) -> "Series":
        standings = Standings.from_json(plain["standings"])
        names = NAMES[: len(standings.totals)]
        match = Match(Format(plain["format"]), names, rules, plain["deals"], plain["rejoin"])
        return Series(match, standings, tuple(plain["rejoined"]))
