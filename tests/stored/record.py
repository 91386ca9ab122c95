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
POSITION = "hand=5C+6C+7C+JD+QD+JK+KS+2H+9H+4S+4D+10C+AC+9D&wild=8D&pool_total=85&rival_totals=40"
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


def use_the_board_an_evening_and_own_rules(learner):
    learner.start("/today/").finish()
    learner.get(f"/analyse/?{POSITION}").post(f"/analyse/play/?{POSITION}").step()
    from_a_position = {"path": learner.path, "hand": learner.field("hand")}

    learner.post("/scorecard/", {"name": ["North", "East", "South"], "game": "pool-101"})
    card = learner.reply.url.removeprefix(learner.site_url)
    learner.post(f"{card}deal/", DEALS[0] | {"version": 0})
    learner.post(f"{card}event/arrive/", {"version": 1, "name": "West"})
    learner.post(f"{card}event/leave/", {"version": 2, "player": 1})
    assert learner.status == 200, learner.text
    evening = {"path": card, "scores": learner.get(f"{card}scores.csv").page}

    learner.post("/house-rules/", {"rules": "standard", "jokers": 1, "long": 1, "rules_name": "Sunday rules"})
    rules = {name: learner.client.cookies[name] for name in ("rules", "own_rules")}
    return {"from_a_position": from_a_position, "evening": evening, "rules_cookies": rules}


def play_at_a_shared_table(site):
    """Two programs and a bot, one move into a Pool."""
    tables = f"{site.url}/api/v1/tables"
    host = requests.post(tables, json={"players": 3, "bots": 1, "format": "pool", "turn_seconds": None})
    seats = [host.json(), requests.post(f"{tables}/join", json={"invite": host.json()["invite"]}).json()]
    for seat in seats:
        if (view := seat_view(site, seat))["legal_moves"]:
            move = {"version": view["version"], "action": "draw_closed"}
            requests.post(f"{tables}/{seat['table']}/moves", json=move, headers=bearer(seat["key"]))
    return [{"table": seat["table"], "key": seat["key"], "view": seat_view(site, seat)} for seat in seats]


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


def seat_view(site, seat):
    view = requests.get(f"{site.url}/api/v1/tables/{seat['table']}", headers=bearer(seat["key"])).json()
    return {
        name: view[name] for name in ("version", "seat", "turn", "cards", "wild", "open_pile", "legal_moves")
    }


def main():
    with tempfile.TemporaryDirectory() as folder, Site(folder, RUMMYSITE_SECRET_KEY=SECRET_KEY) as site:
        learner = Visitor(requests.Session(), site.url)
        facts = use_the_site(learner) | use_the_board_an_evening_and_own_rules(learner)
        facts["seats"] = play_at_a_shared_table(site)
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
