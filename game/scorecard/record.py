"""How the players of one table have done in all the games that they have finished."""

from dataclasses import dataclass

from game.scorecard.models import Scorecard
from game.scorecard.typed import folded_name


@dataclass
class PlayerRecord:
    name: str
    games: int = 0
    wins: int = 0
    points: int = 0
    deals: int = 0

    @property
    def average(self) -> float:
        """Points a deal, which can be compared between games of any length."""
        return self.points / max(self.deals, 1)


def group_record(card: Scorecard) -> tuple[list[PlayerRecord], list[Scorecard]]:
    """The players, best first, and the owner's finished games that had at least half of them, and two."""
    players = {folded_name(name): PlayerRecord(name) for name in card.summary["names"]}
    games = []
    for game in (
        Scorecard.objects.filter(user=card.user_id).only("key", "summary", "changed").order_by("-changed")
    ):
        results = {folded_name(name): result for name, *result in game.summary["results"]}
        present = players.keys() & results.keys()
        if len(present) < max(2, len(players) / 2):
            continue
        games.append(game)
        for name in present:
            record, (won, points, deals) = players[name], results[name]
            record.games += 1
            record.wins += won
            record.points += points
            record.deals += deals
    return sorted(players.values(), key=lambda each: (-each.wins, not each.games, each.average)), games
