"""What the lists and a group's record need of a scorecard, so that they read no sheets."""

from typing import Any

from game.scorecard.sheet import Sheet


def summarize(sheet: Sheet) -> dict[str, Any]:
    """`results` is empty until the game is over. Then it has each player's name, win, points and deals."""
    match, standings, sums = sheet.coming.match, sheet.standings, sheet.sums
    names, winners = match.names, standings.winners
    players = [player for player in standings.order if player not in standings.awaited]
    results = [(names[p], p in winners, sums.points[p], sums.deals[p]) for p in players if sums.deals[p]]
    return {
        "names": [names[player] for player in players],
        "game": [match.format, match.rules.pool_limit, match.deals],
        "played": standings.played,
        "winner": ", ".join(names[player] for player in winners) or None,
        "results": results if standings.over else [],
    }
