"""What each release stored opens whole in this one, after `serve` has migrated it."""

import json
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from random import Random

import pytest
import requests

from tests.drills.tapping import guess_a_drill
from tests.practice.visitor import Visitor
from tests.scorecard.keeper import form
from tests.server import Site
from tests.stored.record import ACCOUNT, SECRET_KEY, bearer, seat_view
from tutorials.drills.reviews import fingerprint
from tutorials.exercises.tasks import read_task

RECORDINGS = sorted(path.parent for path in Path(__file__).parent.glob("*/database.sql"))


def assert_kept(then, now, where="download"):
    """A later release may say more, but nothing less or different."""
    if isinstance(then, dict):
        for name in then.keys() - {"last_seen"}:
            assert_kept(then[name], now[name], f"{where}.{name}")
    elif isinstance(then, list):
        for old, new in zip(then, now, strict=True):
            assert_kept(old, new, f"{where}[]")
    else:
        assert now == then, where


def answer_stored_reviews(learner, stored):
    """Each is asked once and rescheduled, and none is stored a second time."""
    for _review in stored:
        if "No questions to repeat" not in learner.get("/drills/review/").text:
            guess_a_drill(learner, Random(0), "/drills/review/")
            assert "Only your first answer" not in learner.text
    assert "No questions to repeat" in learner.get("/drills/review/").text
    now = learner.get("/account/download/").reply.json()["drills"]["reviews"]
    assert 0 < len(now) <= len(stored)
    assert min(review["last_seen"] for review in now) != min(review["last_seen"] for review in stored)


def assert_later_features_open(site, learner, facts):
    """What release 0.1.0 could not store."""
    assert learner.get(facts["from_a_position"]["path"]).field("hand") == facts["from_a_position"]["hand"]
    assert learner.finish().over
    assert learner.get(f"{facts['evening']['path']}scores.csv").page == facts["evening"]["scores"]
    assert "Sunday rules" in requests.get(f"{site.url}/points/", cookies=facts["rules_cookies"]).text
    for seat in facts["seats"]:
        assert seat_view(site, seat) == seat["view"]


def test_this_release_has_a_recording():
    assert version("rummysite") in [path.name for path in RECORDINGS]


@pytest.mark.parametrize("recording", RECORDINGS, ids=lambda path: path.name)
@pytest.mark.slow
def test_a_release_opens_whole(recording, tmp_path):
    facts = json.loads((recording / "facts.json").read_text("utf-8"))
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / "rummysite.sqlite3")) as database:
        database.executescript((recording / "database.sql").read_text("utf-8"))
        # However old the recording grows, its cookie stands for one still in use.
        database.executescript("UPDATE django_session SET expire_date = '2999-01-01 00:00:00'")

    with Site(tmp_path, RUMMYSITE_SECRET_KEY=SECRET_KEY) as site:
        learner = Visitor(requests.Session(), site.url)
        learner.client.cookies.set("sessionid", facts["cookie"], domain="127.0.0.1")
        assert_kept(facts["download"], learner.get("/account/download/").reply.json())

        with closing(sqlite3.connect(tmp_path / "data" / "rummysite.sqlite3")) as database:
            for task, stored in database.execute("SELECT task, fingerprint FROM drills_scheduleddrill"):
                assert fingerprint(read_task(json.loads(task))) == stored
            # Whatever the clock says, they are due.
            database.executescript("UPDATE drills_scheduleddrill SET due = '2000-01-01 00:00:00'")

        assert all(
            rows for app in ("exercises", "course", "drills") for rows in facts["download"][app].values()
        )
        deals = facts["download"]["practice"]["deals"]
        reviews = [f"{deal['url']}review/" for deal in deals if deal["ended"]]
        for path in ["/progress/", "/learn/", "/drills/", "/drills/review/", facts["scorecard"], *reviews]:
            assert learner.get(path).status == 200, path

        answer_stored_reviews(learner, facts["download"]["drills"]["reviews"])

        assert learner.get(f"{facts['scorecard']}scores.csv").page == facts["scores"]
        learner.start(f"{facts['scorecard']}deal/", version=3, **form("5 W 5"))
        assert learner.get(f"{facts['scorecard']}scores.csv").page != facts["scores"]

        assert learner.get(facts["path"]).field("hand") == facts["hand"]
        assert learner.finish().over

        if "seats" in facts:
            assert_later_features_open(site, learner, facts)

        listed = requests.get(f"{site.url}/api/v1/me/deals", headers=bearer(facts["token"]))
        assert len(listed.json()["results"]) == len(deals)
        elsewhere = Visitor(requests.Session(), site.url).start("/account/sign-in/", **ACCOUNT)
        assert ACCOUNT["username"] in elsewhere.get("/account/").text
