"""Each player's points and total after every deal of a match."""

from itertools import groupby
from typing import NamedTuple

from game.engine.match import Standings
from game.engine.scoring import Outcome
from game.table.models import VOID, Game, Hand
from game.table.view import TableView
from game.wording.standings import StandingsRow, score_text, standings_note, standings_rows


class ScoreCell(NamedTuple):
    outcome: str
    points: int
    total: int
    """After this deal; a balance where the match is won on chips."""
    rejoined_at: int | None
    """The total at which the player came back just before this deal."""
    former_name: str
    """Of whoever played it, if they have left the seat since."""

    @property
    def won(self) -> bool:
        return self.outcome == Outcome.WON

    @property
    def chips(self) -> str:
        return score_text(self.total, by_chips=True)


class ScoreLine(NamedTuple):
    deal_id: int
    number: int | None
    """None for a void deal, which the match does not count."""
    cells: list[ScoreCell | None]
    """By seat. None for a player who was out."""


class ScoreSheet(NamedTuple):
    names: tuple[str, ...]
    standings: list[StandingsRow]
    lines: list[ScoreLine]
    by_chips: bool
    note: str


def score_sheet(game: Game, view: TableView) -> ScoreSheet:
    """Up to the deal of `view`, in one query. No deal is replayed."""
    hands = Hand.objects.filter(deal__game=game, deal__number__lte=view.number).exclude(outcome="")
    columns = ("deal", "deal__number", "deal__standings", "seat__number", "outcome", "points", "gain")
    rows = hands.order_by("deal__number").values_list(*columns)
    lines: list[ScoreLine] = []
    last_totals: dict[int, int] = {}
    for (deal_id, number, standings), results in groupby(rows, lambda row: row[:3]):
        before = Standings.from_json(standings)
        cells: list[ScoreCell | None] = [None] * game.players
        for *_, seat, outcome, points, gain in results:
            start = before.totals[seat]
            rejoined = start != last_totals.get(seat, start)
            last_totals[seat] = start + (points or 0)
            score = before.scores[seat] + (gain or 0) if before.by_chips else last_totals[seat]
            former_name = view.former_names.get((number, seat), "")
            cells[seat] = ScoreCell(outcome, points or 0, score, start if rejoined else None, former_name)
        void = any(cell and cell.outcome == VOID for cell in cells)
        lines.append(ScoreLine(deal_id, None if void else before.played + 1, cells))
    match, now = view.match, view.standings
    return ScoreSheet(view.names, standings_rows(match, now), lines, now.by_chips, standings_note(match, now))
