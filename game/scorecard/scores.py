"""What the owner's page and the read-only page both show of a sheet."""

from collections.abc import Collection, Sequence
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from game.charts import Series, line_chart
from game.engine.match import Format, Match
from game.engine.results import Result
from game.engine.rules import STANDARD
from game.scorecard.sheet import LATEST_DEALS, Row, Sheet
from game.scorecard.wording import OUTCOMES, contradictions, event_text, game_name
from game.wording.rules import HOUSE_RULE_WORDING, PRESET_WORDING, setting_name
from game.wording.standings import score_text, standings_note, standings_rows

MAX_CHART_DEALS = 24
"""A phone's chart has no room for more, so a longer match is sampled evenly."""
SCORING_RULES = {"packs", "first_drop", "middle_drop", "max_points", "wrong_show"}


def result_context(sheet: Sheet) -> dict[str, Any]:
    """For `scorecard/standings.html`."""
    match, standings = sheet.coming.match, sheet.standings
    values, rows = sheet.sums.values, standings_rows(match, standings)
    return {
        "title": game_name(match.format, match.rules.pool_limit, match.deals),
        "preset": "" if match.rules.preset == STANDARD.preset else PRESET_WORDING[match.rules.preset].title,
        "twenty_one": match.rules.twenty_one,
        "over": standings.over,
        "shared_win": len(standings.winners) > 1,
        "played": standings.played,
        "number": sheet.coming.number,
        "tie_break": match.in_tie_break(standings),
        "featured": ", ".join(match.names[player] for player in standings.winners or [standings.dealer]),
        "explanation": standings_note(match, standings),
        "players": [(row, values[row.player]) for row in rows],
        "totals": [row.total for row in rows],
    }


def scores_context(sheet: Sheet, dismissed: Collection[str]) -> dict[str, Any]:
    """For the standings, the notices and `scorecard/deals.html`, which has only the latest deals."""
    rows = [*sheet.recent[-LATEST_DEALS - 1 :], *sheet.held[1:LATEST_DEALS]]
    refusal = sheet.coming.refusal
    return {
        **result_context(sheet),
        **deals_context(sheet, rows),
        "has_more": sheet.standings.played > LATEST_DEALS or len(sheet.held) > LATEST_DEALS,
        "notices": [notice.text for notice in contradictions(sheet) if notice.key not in dismissed],
        "held": len(sheet.held),
        "lacking": refusal.facts if refusal and refusal.code == "missing_result" else None,
        "house_rules": _house_rules(sheet.coming.match),
        "chart": _chart(sheet) if sheet.standings.played > 1 else "",
    }


def deals_context(sheet: Sheet, rows: Sequence[Row]) -> dict[str, Any]:
    """For `scorecard/deal_table.html`: these rows, latest first."""
    standings = sheet.standings
    scored = {player for row in rows for player, result in enumerate(row.line.results) if result}
    players = [player for player in standings.order if player in scored or player not in standings.awaited]
    return {
        "columns": [sheet.match.names[player] for player in players],
        "by_chips": standings.by_chips,
        "deals": [_deal(row, players) for row in reversed(rows) if row.line.results or row.events],
    }


def _deal(row: Row, players: list[int]) -> dict[str, Any]:
    scores, values = row.scores, row.line.values
    events = [(place, event_text(event, row), bool(why)) for place, (event, why) in enumerate(row.events)]
    return {
        "number": str(row.number),
        "counts": row.after is not None,
        "cells": [_cell(*scores[player], row.before.by_chips) for player in players] if scores else [],
        "value_cards": [str(values[player] or "") for player in players] if values else [],
        "events": events[::-1],
    }


def _cell(result: Result | None, score: int | None, by_chips: bool) -> tuple[str, str, str, str]:
    """Its class, its points, the outcome unless a hand was counted, and the new score if it counts."""
    if result is None:
        return "", "", "", ""
    if score is None:
        return "ignored", str(result.points), _("not counted"), ""
    outcome = "" if result.outcome.needs_hand else str(OUTCOMES[result.outcome])
    return "won" if result.won else "", str(result.points), outcome, score_text(score, by_chips)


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
    match, played, history = sheet.coming.match, sheet.standings.played, sheet.sums.history
    count = min(played, MAX_CHART_DEALS)
    numbers = [played * index // count for index in range(1, count + 1)]
    lines = [
        Series(name, (None if player in match.late else 0, *(history[n - 1][player] for n in numbers)))
        for player, name in enumerate(match.names)
        if player not in sheet.standings.awaited
    ]
    return line_chart(
        lines,
        ["0", *map(str, numbers)],
        _("Each player’s total after each deal. The list of deals has the same numbers."),
        include=(0, match.rules.pool_limit) if match.format == Format.POOL else (0,),
    )
