"""A table's replies, each described once for the views and the schema."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, NamedTuple

from game.api.replies import CARD, CARDS
from game.api.shapes import BOOLEAN, INTEGER, NUMBER, STRING, Shape, choice, record
from game.coach.grades import Grade
from game.engine.match import Format
from game.engine.scoring import Outcome
from game.engine.view import Action, rules_to_json
from game.live.models import Reaction
from game.live.view import LiveView, Occupant
from game.table.models import VOID
from game.table.view import Player, TableView
from game.wording.coach import why_text
from game.wording.review import play_text

TIME = Shape({"type": "string", "format": "date-time"}).or_null()
POINTS = Shape(NUMBER.schema, lambda points: round(points, 2))


def _from(shape: Shape, path: str) -> Shape:
    return shape.source(attrgetter(path))


def _of_deal(shape: Shape, get: Callable[[TableView], Any], before: Any = None) -> Shape:
    """`before` stands in until the first deal."""
    return shape.source(lambda view: get(view.deal) if view.deal else before)


def _move(path: str) -> dict[str, Shape]:
    return {"action": _from(choice(Action), f"{path}.action"), "card": _from(CARD.or_null(), f"{path}.card")}


class Taken(NamedTuple):
    table: str
    seat: int
    key: str
    invite: str
    url: str
    code: str
    watch: str
    watch_url: str


TAKEN = record(
    table=STRING,
    seat=INTEGER,
    key=STRING.about("Opens this seat alone. Keep it: it is not shown again."),
).named("TakenSeat")
OPENED = record(
    **TAKEN.fields,
    invite=STRING,
    url=STRING.about("The invitation, for people."),
    code=STRING.about("The invitation, to read out."),
    watch=STRING.about("A key that opens only the public view and the events."),
    watch_url=STRING,
).named("OpenedTable")

MOVE = record(action=choice(Action), card=CARD.or_null()).named("LegalMove")
RESULT = record(
    outcome=choice([*Outcome, VOID]).source(lambda player: player.result.outcome if player.result else VOID),
    points=INTEGER.source(lambda player: player.result.points if player.result else 0),
    cards=CARDS,
)


class Seated(NamedTuple):
    who: Occupant
    player: Player | None
    total: int
    chips: int | None = None


def _seated(view: LiveView) -> list[Seated]:
    if (deal := view.deal) is None:
        return [Seated(who, None, 0) for who in view.occupants]
    now = deal.standings
    return [
        Seated(who, deal.players.get(n), now.totals[n], now.scores[n] if now.by_chips else None)
        for n, who in enumerate(view.occupants)
    ]


def _results(deal: TableView) -> list[Player | None] | None:
    return [deal.players.get(number) for number in range(len(deal.names))] if deal.over else None


PLAYER = record(
    name=_from(STRING, "who.name"),
    free=_from(BOOLEAN, "who.is_free"),
    bot=_from(BOOLEAN, "who.is_bot"),
    away=_from(BOOLEAN, "who.away"),
    waiting=_from(BOOLEAN, "who.waiting").about("Sat down during this deal, whose cards a bot plays."),
    missed=_from(INTEGER, "who.missed").about("Turns in a row that the clock has played."),
    ready=_from(BOOLEAN, "who.ready"),
    reaction=_from(choice(Reaction.values, str).or_null(), "who.reaction"),
    total=INTEGER.about("In the match, with this deal once it has ended."),
    chips=INTEGER.or_null().about("The balance, in a Deals match that is won on chips."),
    playing=BOOLEAN.source(lambda seated: seated.player is not None and seated.player.left is None).about(
        "Dealt in, and has not dropped or made a wrong show."
    ),
    picked=CARDS.source(lambda seated: seated.player.picked if seated.player else ()).about(
        "Taken in the open, and still held."
    ),
    hints=INTEGER.source(lambda seated: seated.player.hints if seated.player else 0),
)

VIEW = record(
    version=INTEGER,
    seat=INTEGER.or_null().about("Null for a watcher."),
    turn=_of_deal(INTEGER.or_null(), attrgetter("turn")).about("Null unless a deal is in play."),
    cards=_of_deal(CARDS, lambda deal: deal.own.cards if deal.own else (), ()).about(
        "A card just drawn comes last."
    ),
    wild=_of_deal(CARD.or_null(), attrgetter("wild.cut")).about("The cut card."),
    open_pile=_of_deal(CARDS, attrgetter("open_pile"), ()).about("From bottom to top."),
    legal_moves=_of_deal(MOVE.many(), attrgetter("legal_moves"), ()).about("Empty out of turn."),
    over=BOOLEAN.about("The whole game has ended. Points is one deal."),
    results=_of_deal(RESULT.or_null().many().or_null(), _results).about(
        "Null until the deal ends. Then by seat, with null for one not dealt in."
    ),
    winner=_of_deal(INTEGER.or_null(), lambda deal: deal.standings.winner if deal.game_over else None).about(
        "The seat that has won the whole game."
    ),
    deal=_of_deal(INTEGER, attrgetter("number"), 0).about("From 1. Before the start, 0."),
    format=_from(choice(Format), "setup.format"),
    rules=_from(Shape({"type": "object"}, rules_to_json), "setup.rules").about(
        "As `rules` is sent to the scoring endpoints."
    ),
    players=PLAYER.many().source(_seated).about("By seat."),
    groups=_of_deal(CARDS.many(), attrgetter("groups"), ()).about("The seat’s own grouping."),
    moves=_of_deal(record(seat=INTEGER, **_move("move")).many(), attrgetter("steps"), ()).about(
        "This deal’s moves, as everybody saw them."
    ),
    closed_count=_of_deal(INTEGER, attrgetter("closed_count"), 0),
    deadline=_of_deal(TIME, attrgetter("deadline")).about("When the turn runs out."),
    next_deal_at=TIME,
    may_rejoin=_of_deal(BOOLEAN, attrgetter("may_rejoin"), False),
    rematch=_from(BOOLEAN, "has_rematch").about("Somebody has asked for a rematch."),
).named("TableView")

HINT = record(**_move("move"), why=STRING.source(why_text)).named("TableHint")

LOSS = POINTS.about("In expected points.")
REVIEW = record(
    deal=INTEGER.extra(),
    accuracy=INTEGER.or_null().about("From 0 to 100. Null if the seat chose no move."),
    gain=INTEGER.about("`luck` plus `skill`."),
    luck=POINTS,
    skill=POINTS.about("0 for the coach’s own play, and otherwise less."),
    summary=STRING.source(play_text),
    moves=_from(
        record(turn=INTEGER, played=_from(MOVE, "move"), best=MOVE, grade=choice(Grade), loss=LOSS).many(),
        "steps",
    ),
    mistakes=_from(
        record(
            turn=INTEGER,
            cards=_from(CARDS, "view.cards"),
            played=_from(MOVE, "played.move"),
            best=_from(MOVE, "better.move"),
            grade=_from(choice(Grade), "played.grade"),
            loss=_from(LOSS, "played.loss"),
            why=STRING.source(lambda moment: why_text(moment.played)),
        ).many(),
        "costliest",
    ).about("The worst first."),
).named("TableReview")
