import json
import sqlite3
from contextlib import closing

import pytest
from django.utils.html import strip_tags

from game.coach.bots import Level, bot_move
from game.coach.rating import WINDOW
from game.coach.topics import Topic
from game.engine.deal import Deal
from game.engine.rules import STANDARD
from game.live import playing
from game.practice import starting
from game.practice.guided import guides
from game.practice.table import PracticeTable
from game.table.models import Hand
from rummysite.accounts.learners import merge
from rummysite.accounts.models import Token
from tests.accounts.exports import export
from tests.live.tables import finish_deal, table_of
from tests.practice.deals import row_of, store_finished
from tests.practice.test_migration import RECORDING
from tests.practice.visitor import Visitor
from tests.progress.queries import count_queries
from tests.server import Site
from tests.stored.record import SECRET_KEY
from tutorials.course.progress import course_progress
from tutorials.progress.models import RatedDeal
from tutorials.progress.rated_deals import recent_play
from tutorials.progress.wording import TAUGHT_IN


@pytest.fixture
def visitor(owner, monkeypatch):
    """At a deal with the cards of a guide, so that dropping is a big mistake and 3S belongs to a set."""
    deal = guides()["first-win"].deal()
    monkeypatch.setattr(Deal, "shuffled", lambda *_: deal.at(0))
    return Visitor(owner)


def play_out(row, level=Level.BEGINNER):
    table = PracticeTable.of(row)
    while not table.deal.over:
        table.play(table.seat, table.deal.position, bot_move(table.view, level))


def figures():
    return list(RatedDeal.objects.values_list("decisions", "error"))


def test_a_mistake_reaches_the_page_the_api_and_the_download(visitor, outsider):
    visitor.start(guidance="on_request").insist("drop")
    assert figures() == [(1, 8)]
    page, user = visitor.get("/progress/").page, visitor.client.user
    for expected in ("Not sure yet", "You made this mistake 1 time.", "/learn/dropping/", "/drills/drop/"):
        assert expected in page
    assert 'href="/analyse/?hand=' in page
    assert page.count('class="card ') >= 13
    headers = {"Authorization": f"Bearer {Token.objects.issue(user, 'test')}"}
    reply = outsider.get("/api/v1/me/progress", headers=headers).json()
    (habit,) = reply["habits"]
    assert (habit["topic"], habit["example"]["played"], len(habit["example"]["cards"])) == (
        "play_on",
        "drop",
        13,
    )
    assert "4H" in habit["example"]["cards"]
    assert f"{reply['rating']['rating']} Learner" in strip_tags(page)
    download = export(user)["progress"]
    assert (download["rating"], download["habits"]) == (reply["rating"], reply["habits"])
    assert [deal["error"] for deal in download["rated_deals"]] == [8]
    assert recent_play(outsider.user).rating is None


def test_a_hinted_move_is_left_out(visitor):
    visitor.start().act("hint", step=1).insist("drop")
    assert figures() == []


def test_a_move_made_after_a_take_back_is_left_out(visitor):
    visitor.start().insist("draw_closed").act("back").insist("drop")
    assert figures() == []


def test_a_mistake_that_the_coach_stops_counts_once(visitor):
    visitor.start().play("drop").act("reconsider").play("drop").act("reconsider").act("hint", step=1)
    play_out(row_of(visitor), Level.COACH)
    assert [error for _, error in figures()] == [8]
    assert [(habit.topic, habit.times) for habit in recent_play(visitor.client.user).habits] == [
        (Topic.PLAY_ON, 1)
    ]


def test_deals_with_known_cards_or_constant_advice_are_left_out(visitor):
    visitor.start(guidance="every_turn").act("guidance", guidance="on_request").insist("drop")
    visitor.post(f"{visitor.path}again/").insist("drop")
    visitor.post(f"{visitor.path}again/", {"position": 0}).insist("drop")
    visitor.start("/practice/guided/first-win/").act("guidance", guidance="on_request").insist("drop")
    play_out(starting.start_from_position(visitor.client.user, Deal.shuffled(STANDARD, 2, None), []))
    assert Hand.objects.filter(review__isnull=False).count() == 5
    assert figures() == []


def test_a_friends_link_counts(visitor, outsider):
    link = row_of(visitor.start().insist("drop")).share_url
    Visitor(outsider).start(link).insist("drop")
    assert recent_play(outsider.user).rating.deals == 1


def test_a_table_of_friends_counts_less_its_hints(db):
    live = table_of(2, hints_allowed=True)
    first = live.table.turn
    playing.take_hint(live, first)
    finish_deal(live, by_dropping=True)
    assert figures() == []
    finish_deal(table_of(2))
    assert RatedDeal.objects.values("user").distinct().count() == 2


def test_signing_in_brings_the_rating_along(visitor, outsider):
    visitor.start().insist("drop")
    Visitor(outsider).start().insist("drop")
    merge(visitor.client.user, outsider.user)
    assert recent_play(outsider.user).habits[0].times == 2


def test_the_page_reads_no_more_for_a_long_history(owner):
    play_out(starting.start(owner.user, starting.Setup()))
    before, first = count_queries(owner, "/progress/"), RatedDeal.objects.values().get()
    store_finished(owner.user, 3 * WINDOW)
    hands = Hand.objects.filter(seat__user=owner.user, rated=None)
    RatedDeal.objects.bulk_create(RatedDeal(**first | {"id": None, "hand_id": hand.pk}) for hand in hands)
    assert count_queries(owner, "/progress/") == before
    play = recent_play(owner.user)
    assert (play.rating.deals, len(play.history), play.history[-1]) == (WINDOW, WINDOW, play.rating.value)


def test_every_kind_of_mistake_has_a_lesson():
    assert {TAUGHT_IN[topic][0] for topic in Topic} <= course_progress(None).lessons.keys()


@pytest.mark.slow
def test_the_first_releases_deals_count_unless_they_had_hints(tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / "rummysite.sqlite3")) as database:
        database.executescript(
            RECORDING.read_text("utf-8") + "UPDATE practice_practicedeal SET hints = id > 1;"
        )
        migrated = Site(tmp_path, RUMMYSITE_SECRET_KEY=SECRET_KEY).run("manage", "migrate")
        assert migrated.returncode == 0, migrated.stderr
        rows = database.execute(
            "SELECT deal.id, decisions, habits"
            " FROM progress_rateddeal JOIN practice_practicedeal deal USING (hand_id)"
        ).fetchall()
    assert [
        (pk, decisions, [habit[0] for habit in json.loads(habits)]) for pk, decisions, habits in rows
    ] == [(1, 1, ["play_on"])]
