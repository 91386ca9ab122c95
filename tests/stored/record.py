"""Records what this release stores, for later releases to open: `python -m tests.stored.record`.

Run it once for each release that changes what is stored, and never edit an earlier recording.
"""

import json
import random
import re
import sqlite3
import tempfile
from importlib.metadata import version
from pathlib import Path

import requests

from tests.drills.tapping import buttons, guess_a_drill
from tests.practice.visitor import Visitor
from tests.server import Site

SECRET_KEY = "signs-the-recorded-sessions-and-nothing-else"
ACCOUNT = {"username": "खिलाड़ी", "password": "two packs, one joker"}
DEALS = [
    {"winner": 0, "tap1": "first_drop", "points2": 24},
    {"tap0": "middle_drop", "winner": 1, "tap2": "full"},
    {"points0": 12, "tap1": "wrong_show", "winner": 2},
]


def answer_every_way(learner, path):
    """Tap each answer in turn, so that one of them is right."""
    for answer in buttons(learner.get(path).page):
        learner.post(path, {"answer": answer})


def use_the_site(learner):
    for step in (1, 2, 3):
        answer_every_way(learner, f"/learn/sequences/{step}/")
    for path in ["/drills/mixed/"] * 8 + ["/drills/daily/"]:
        guess_a_drill(learner, random, path)

    learner.start(format="pool-101", seats=3).insist("drop").post(f"{learner.path}next/")
    learner.step().act("back").step().step().step()
    unfinished = {"path": learner.path, "hand": learner.field("hand")}
    learner.start(seats=2).finish()

    learner.post("/scorecard/", {"name": ["North", "पूर्व", "=South"], "game": "pool-201"})
    card = learner.reply.url.removeprefix(learner.site_url)
    for number, deal in enumerate(DEALS):
        learner.post(f"{card}deal/", deal | {"version": number})
        assert learner.status == 200, learner.text
    return unfinished | {"scorecard": card, "scores": learner.get(f"{card}scores.csv").page}


def main():
    with tempfile.TemporaryDirectory() as folder, Site(folder, RUMMYSITE_SECRET_KEY=SECRET_KEY) as site:
        learner = Visitor(requests.Session(), site.url)
        facts = use_the_site(learner)
        learner.start("/account/sign-up/", **ACCOUNT)
        facts["token"] = re.search(r"ps_[\w-]+", learner.start("/account/tokens/", name="phone").page)[0]
        facts["cookie"] = learner.client.cookies["sessionid"]
        facts["download"] = learner.get("/account/download/").reply.json()
        database = sqlite3.connect(site.folder / "data" / "rummysite.sqlite3")
        recording = Path(__file__).parent / version("rummysite")
        recording.mkdir()
        (recording / "database.sql").write_text("\n".join(database.iterdump()) + "\n", "utf-8")
        (recording / "facts.json").write_text(json.dumps(facts, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main()
