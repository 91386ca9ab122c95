"""What the owner's page and the read-only page both show of a sheet."""

from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from game.charts import Series, line_chart
from game.engine.match import Format, Match
from game.engine.rules import STANDARD
from game.scorecard.sheet import Row, Sheet
from game.scorecard.wording import OUTCOMES, contradictions, game_name
from game.wording.rules import HOUSE_RULE_WORDING, PRESET_WORDING, setting_name
from game.wording.standings import standings_rows

MAX_CHART_DEALS = 40
"""A phone's chart has no room for more, so a longer match is sampled evenly."""
SCORING_RULES = {"packs", "first_drop", "middle_drop", "max_points", "wrong_show"}


def scores_context(sheet: Sheet) -> dict[str, Any]:
    """For `scorecard/standings.html` and `scorecard/deals.html`."""
    match, standings, values = sheet.match, sheet.standings, sheet.value_totals
    rows = [*sheet.rows, *sheet.held[1:]]
    return {
        "title": game_name(match.format, match.rules.pool_limit, match.deals),
        "preset": "" if match.rules.preset == STANDARD.preset else PRESET_WORDING[match.rules.preset].title,
        "match": match,
        "over": standings.over,
        "number": sheet.coming.number,
        "tie_break": match.in_tie_break(standings),
        "featured": match.names[standings.dealer if standings.winner is None else standings.winner],
        "players": [(row, values[row.player]) for row in standings_rows(match, standings)],
        "notes": contradictions(sheet),
        "deals": [_deal(match, row) for row in reversed(rows) if row.line.results or row.rejoined],
        "house_rules": _house_rules(match),
        "chart": _chart(sheet) if standings.played > 1 else "",
    }


def _deal(match: Match, row: Row) -> dict[str, Any]:
    return {
        "row": row,
        "scores": [(result, result and OUTCOMES[result.outcome], total) for result, total in row.scores],
        "rejoins": [(match.names[player], row.before.totals[player]) for player in row.rejoined],
    }


def _house_rules(match: Match) -> list[tuple[Any, str]]:
    """The rules that settle a score, and any other that is not standard."""
    shown = [
        (HOUSE_RULE_WORDING[name].title, setting_name(name, setting))
        for name, setting in match.rules.house.items()
        if name in SCORING_RULES or setting != STANDARD.house[name]
    ]
    return (
        [*shown, (_("Rejoining"), setting_name("rejoin", match.rejoin))]
        if match.format == Format.POOL
        else [*shown]
    )


def _chart(sheet: Sheet) -> SafeString:
    match, played = sheet.match, sheet.standings.played
    count = min(played, MAX_CHART_DEALS)
    rows = [sheet.rows[played * index // count - 1] for index in range(1, count + 1)]
    totals = [[total for _result, total in row.scores] for row in rows]
    return line_chart(
        [Series(name, (0, *line)) for name, *line in zip(match.names, *totals, strict=True)],
        ["0", *(str(row.number) for row in rows)],
        _("Each player’s total after each deal. The table of deals has the same figures."),
        include=(0, match.rules.pool_limit) if match.format == Format.POOL else (0,),
    )
