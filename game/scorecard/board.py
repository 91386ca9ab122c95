"""A sheet drawn for the page: the standings, the chart and the deals. Each is drawn once for all viewers."""

from functools import lru_cache
from typing import Any, NamedTuple

import segno
from django.template.loader import render_to_string
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from game.charts import Series, line_chart
from game.engine.match import Format, Match, Standings
from game.engine.results import Result
from game.engine.rules import STANDARD
from game.engine.scoring import Outcome
from game.hands.rules_form import setting_name
from game.scorecard.entry import Entry, taps
from game.scorecard.sheet import Line, Sheet, Step
from game.scorecard.wording import OUTCOMES, contradictions, match_name
from game.wording.rules import HOUSE_RULE_WORDING, PRESET_WORDING

MAX_UPRIGHT_NAMES = 4
"""With more columns than this, a phone turns the names on their side."""
MAX_CHART_STEPS = 40
"""A phone's chart has no room for more, so a longer match is sampled evenly."""


class Board(NamedTuple):
    title: str
    standings: SafeString
    deals: SafeString
    form: SafeString


def board(sheet: Sheet, owner_url: str = "") -> Board:
    """Without the owner's address it has nothing to tap."""
    return _board(sheet, owner_url, get_language())


@lru_cache(maxsize=128)
def _board(sheet: Sheet, owner_url: str, language: str) -> Board:
    match, standings = sheet.match, sheet.standings
    context = {
        "owner_url": owner_url,
        "title": match_name(match),
        "preset": "" if match.rules.preset == STANDARD.preset else PRESET_WORDING[match.rules.preset].title,
        "match": match,
        "over": standings.over,
        "played": standings.played,
        "number": standings.played + 1,
        "tie_break": match.in_tie_break(standings),
        "featured": match.names[standings.dealer if standings.winner is None else standings.winner],
        "players": _players(sheet, bool(owner_url)),
        "notes": contradictions(sheet),
    }
    deals = {
        "owner_url": owner_url,
        "names": match.names,
        "crowded": len(match.names) > MAX_UPRIGHT_NAMES,
        "rows": _rows(sheet, owner_url, language),
        "house_rules": _house_rules(match, language),
        "chart": _chart(sheet) if standings.played > 1 else "",
    }
    has_form = owner_url and not standings.over
    return Board(
        match_name(match),
        render_to_string("scorecard/standings.html", context),
        render_to_string("scorecard/deals.html", deals),
        entry_html(Entry.as_written(match, sheet.coming)) if has_form else SafeString(),
    )


def entry_html(entry: Entry) -> SafeString:
    """The fields of a deal's form."""
    if entry == Entry.as_written(entry.match, entry.step) and not entry.step.line.results:
        return _blank_entry(entry.match, tuple(entry.step.before.playing), get_language())
    return _fields(entry)


@lru_cache(maxsize=128)
def _blank_entry(match: Match, playing: tuple[int, ...], language: str) -> SafeString:
    entry = Entry.as_written(match, Step(Line(), (), match.start()))
    entry.seats = [seat for seat in entry.seats if seat.player in playing]
    return _fields(entry)


def _fields(entry: Entry) -> SafeString:
    rules = entry.match.rules
    return render_to_string("scorecard/fields.html", {"entry": entry, "rules": rules, "taps": taps(rules)})


@lru_cache(maxsize=128)
def qr_code(url: str) -> SafeString:
    code = segno.make(url, error="m", micro=False)
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))


@lru_cache(maxsize=128)
def _house_rules(match: Match, language: str) -> SafeString:
    """The rules that settle a score, and any other that is not standard."""
    shown = {"packs", "first_drop", "middle_drop", "max_points", "wrong_show"}
    rows = [
        (HOUSE_RULE_WORDING[name].title, setting_name(setting))
        for name, setting in match.rules.house.items()
        if name in shown or setting != STANDARD.house[name]
    ]
    if match.format == Format.POOL:
        rows.append((_("Rejoining"), setting_name(match.rejoin)))
    return render_to_string("scorecard/house_rules.html", {"rows": rows})


def _players(sheet: Sheet, editable: bool) -> list[dict[str, Any]]:
    """Best placed first."""
    match, standings = sheet.match, sheet.standings
    places = standings.places
    no_drop, no_middle_drop = match.cannot_drop(standings), match.cannot_drop(standings, middle=True)

    def status(player: int) -> tuple[str, str]:
        if player == standings.winner:
            return "winner", _("Winner")
        if out := standings.out_after[player]:
            pool = match.format == Format.POOL
            return "out", _("Out after deal %(deal)s") % {"deal": out} if pool or not standings.over else ""
        if player in no_drop:
            return "danger", _("Can’t drop")
        return ("risk", _("No middle drop")) if player in no_middle_drop else ("", "")

    def notes(player: int) -> list[str]:
        room = None if standings.over else match.room(standings, player)
        said = []
        if room is not None:
            left = ngettext("Out in %(points)s point", "Out in %(points)s points", room + 1)
            said.append(left % {"points": room + 1})
        if match.rules.twenty_one:
            said.append(_("Value cards: %(points)s") % {"points": sheet.value_totals[player]})
        return said

    rejoin = _("Rejoin at %(total)s") if editable else _("May rejoin at %(total)s")
    return [
        {
            "player": str(player),
            "name": match.names[player],
            "place": str(places[player]) if standings.played else "",
            "total": str(standings.totals[player]),
            "status": status(player),
            "notes": " · ".join(notes(player)),
            "rejoin": player in standings.may_rejoin and rejoin % {"total": standings.rejoin_total},
        }
        for player in sorted(range(len(places)), key=places.__getitem__)
    ]


def _chart(sheet: Sheet) -> SafeString:
    match, played = sheet.match, sheet.standings.played
    count = min(played, MAX_CHART_STEPS)
    steps = [sheet.steps[played * index // count - 1] for index in range(1, count + 1)]
    totals = [
        [None if out else total for out, total in zip(step.before.out_after, step.after.totals, strict=True)]
        for step in steps
        if step.after
    ]
    return line_chart(
        [Series(name, (0, *line)) for name, *line in zip(match.names, *totals, strict=True)],
        ["0", *(str(step.number) for step in steps)],
        _("Each player’s total after each deal. The table of deals has the same figures."),
        include=(0, match.rules.pool_limit) if match.format == Format.POOL else (0,),
    )


def _rows(sheet: Sheet, owner_url: str, language: str) -> SafeString:
    """The newest deal first."""
    names = sheet.match.names
    rows = [_deal_rows(step, step.number, names, owner_url, language) for step in sheet.counted]
    rows += [
        _deal_rows(Step(line, (), sheet.standings), number, names, "", language)
        for number, line in enumerate(sheet.held, sheet.coming.number)
    ]
    return mark_safe("".join(reversed(rows)))


@lru_cache(maxsize=4096)
def _deal_rows(step: Step, number: int, names: tuple[str, ...], owner_url: str, language: str) -> str:
    label = str(number)
    if owner_url:
        link, about = f"{owner_url}deal/{number}/", _("Correct deal %(deal)s") % {"deal": number}
        label = format_html('<a href="{}" aria-label="{}">{}</a>', link, about, number)
    cells = "".join(
        _cell(result, player, step.before, step.after) for player, result in enumerate(step.line.results)
    )
    rows = [f'<tr><th scope="row">{label}</th>{cells}</tr>']
    if step.line.values:
        cells = "".join(f"<td>{points or ''}</td>" for points in step.line.values)
        rows.append(f'<tr class="aside"><th scope="row">{escape(_("Value"))}</th>{cells}</tr>')
    for player in step.rejoined:
        name = format_html("<bdi>{}</bdi>", names[player])
        news = format_html(_("{name} rejoined at {total}"), name=name, total=step.before.totals[player])
        rows.append(f'<tr class="aside"><td colspan="{len(names) + 1}">{news}</td></tr>')
    return "".join(rows)


def _cell(result: Result | None, player: int, before: Standings, after: Standings | None) -> str:
    if result is None:
        return "<td></td>"
    if after is None or before.out_after[player]:
        return (
            f'<td><s>{result.points}</s><span class="visually-hidden">{escape(_("not counted"))}</span></td>'
        )
    outcome = _outcome_html(result.outcome, get_language())
    kind = ' class="won"' if result.won else ""
    return f"<td{kind}>{result.points}{outcome}<small>{after.totals[player]}</small></td>"


@lru_cache(maxsize=64)
def _outcome_html(outcome: Outcome, language: str) -> str:
    return "" if outcome.needs_hand else format_html('<i class="visually-hidden"> {} </i>', OUTCOMES[outcome])
