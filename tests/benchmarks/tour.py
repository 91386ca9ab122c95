"""One visitor's walk round the whole site, with other hands and pages each time."""

import random
import re
from functools import partial
from html import unescape
from urllib.parse import urlencode

from game.engine import STANDARD, Rules, to_codes
from game.engine.notation import write_groups
from game.hands.layouts import at_best
from tests.benchmarks.hands import KINDS, draw
from tests.benchmarks.loopback import SITE
from tests.practice.visitor import Visitor

PASSWORD = "a tour of the whole site"
HTMX = {"HX-Request": "true"}
TWENTY_ONE = Rules.of("21-card")
LESSON_STEPS = 3
EXACT_DRILLS = ("name-group", "complete", "valid-show", "arrange-win", "count-points", "arrange-points")
JUDGED_DRILLS = ("draw", "discard", "drop")
PLAYERS = ["North", "East", "South", "West"]
MATCH_DEALS = (10, 100)
MAX_DEALS = 150


def version(page):
    return re.search(r'name="version" value="(\d+)"', page)[1]


class Tour:
    """`time(tour, label, request)` makes each request. Without a `name` the visitor saves nothing."""

    PARTS = ("reading", "hands", "lessons", "drills", "table", "scorecard", "account", "endpoints")

    def __init__(self, browser, time, name=None):
        self.browser, self.time, self.name = browser, time, name
        self.rng, self.visitor = random.Random(str(name)), Visitor(browser, SITE)
        self.public = re.findall(f"<loc>{SITE}([^<]+)", self.visitor.get("/sitemap.xml").page)
        if name:
            self.visitor.start("/account/sign-in/", username=name, password=PASSWORD)
            self.token = re.search(r"ps_[\w-]+", self.visitor.start("/account/tokens/", name="tour").page)[0]
            self.scorecards = {deals: self.keep_score(deals) for deals in MATCH_DEALS}

    def go(self, parts):
        for part in parts:
            getattr(self, part)()

    def visit(self, label, path, form=None, headers=(), status=(200, 302)):
        if form is not None:
            form = {"csrfmiddlewaretoken": self.browser.cookies["csrftoken"], **form}
        reply = self.time(self, label, partial(self.browser.ask, path, form, headers))
        assert reply.status_code in status, (path, reply.status_code, reply.content)
        return reply.content.decode()

    def any_page(self, pattern):
        return self.rng.choice([path for path in self.public if re.match(pattern, path)])

    def hand(self, rules=STANDARD):
        return self.rng.choice(list(KINDS.values()))(self.rng, rules)

    def reading(self):
        self.visit("home", "/")
        self.visit("a rules page", self.any_page("/rules/"))
        self.visit("the API's try-it page", "/api/docs/")
        self.visit("not found", f"/nowhere/{self.rng.random()}/", status=[404])
        for path in ("/sitemap.xml", "/robots.txt", "/healthz", "/progress/", "/progress/deals/"):
            self.visit(path, path)

    def hands(self):
        for page in ("/check/", "/points/"):
            self.visit(f"{page}, empty", page)
            self.editor(f"{page}, 13 cards", page, *self.laid(STANDARD))
            cards, wild = self.hand()
            self.editor(f"{page}, 13 cards to arrange", page, [cards], wild)
            cards, wild = self.hand()
            self.editor(f"{page}, 14 cards", page, [draw(self.rng, cards)], wild)
            self.editor(f"{page}, 21 cards", page, *self.laid(TWENTY_ONE), rules="21-card")
            self.editor(f"{page}, a card moved", page, *self.laid(STANDARD), live=1)
        cards, wild = self.hand()
        self.editor("a card tapped in", "/check/", [cards[: self.rng.randrange(1, 13)]], wild, live=1)
        self.editor("sort by suit", "/check/", [cards], wild, live=1, do="sort")
        self.visit("an unreadable hand", f"/check/?hand={'+'.join(map(str, cards))}+1X&wild=7", status=[400])

    def laid(self, rules):
        """At its best, but for two cards that have changed places."""
        cards, wild = self.hand(rules)
        groups = at_best([cards], wild, rules)
        groups[0][0], groups[-1][-1] = groups[-1][-1], groups[0][0]
        return groups, wild

    def editor(self, label, page, groups, wild, **more):
        self.visit(label, f"{page}?{urlencode({'hand': write_groups(groups), 'wild': wild.code, **more})}")

    def lessons(self):
        self.visit("/learn/", "/learn/")
        lesson = self.any_page("/learn/.")
        step = f"{lesson}{self.rng.randint(1, LESSON_STEPS)}/"
        self.answer("answering in a lesson", step, self.visit("a lesson's step", step))
        self.visit("a lesson's end", f"{lesson}done/")

    def drills(self):
        self.visit("/drills/", "/drills/")
        self.visit("a drill with an exact answer", f"/drills/{self.rng.choice(EXACT_DRILLS)}/")
        for kind in JUDGED_DRILLS:
            self.visit(f"a {kind} drill", f"/drills/{kind}/")
        self.visit("the daily puzzle", "/drills/daily/")
        self.visit("reviews", "/drills/review/")
        page = self.visit("the next mixed drill", "/drills/mixed/", headers=HTMX)
        self.answer("answering a drill", "/drills/mixed/", page)

    def answer(self, label, path, page):
        if self.name:
            offered = re.findall(r'name="answer" value="([^"]+)"|<textarea id="typed"[^>]*>([^<]+)', page)
            answer = unescape("".join(self.rng.choice(offered))) if offered else "20"
            ticket = re.findall(r'name="ticket" value="([^"]+)"', page)
            self.visit(label, path, {"ticket": ticket, "answer": answer}, HTMX, status=[200, 422])

    def table(self):
        """What tests/benchmarks/practice.py leaves out."""
        self.visit("the lobby", "/practice/")
        self.visit("a guided deal's page", self.any_page("/practice/guided/"))
        if not self.name:
            return
        table = self.visitor.start(seats=2, level="regular")
        self.visit("the table", table.path)
        self.press("sorting at the table", "groups", layout="sort")
        self.press("changing the guidance", "guidance", guidance="on_request")
        table.step()
        if not table.over:
            self.press("putting a card down to finish", "finish", finishing=table.cards[0].code)
            self.press("thinking again", "reconsider")
            self.visit("the deal so far", f"{table.path}history/", headers=HTMX)
            self.press("taking a move back", "back")
            table.get(table.path).insist("drop")
        link = re.search(r"/practice/shared/\w+/", table.get(table.path).page)[0]
        self.visit("a friend's link", link)
        self.visit("playing a deal again", f"{table.path}again/", {})

    def press(self, label, action, **fields):
        form = {name: self.visitor.field(name) for name in ("position", "hand")} | fields
        self.visit(label, f"{self.visitor.path}{action}/", form, HTMX)

    def results(self):
        results = [self.rng.randint(2, 79) for _ in PLAYERS]
        results[self.rng.randrange(len(PLAYERS))] = "won"
        return results

    def deal_form(self, page):
        results = self.results()
        lost = {f"points{seat}": points for seat, points in enumerate(results) if points != "won"}
        return {"version": version(page), "winner": results.index("won"), **lost}

    def keep_score(self, deals):
        page = self.visitor.start("/scorecard/", name=PLAYERS, game="deals", deals=MAX_DEALS).page
        path = re.search(r"(/scorecard/[\w-]+/)settings/", page)[1]
        for _ in range(deals - 1):
            page = self.visitor.post(f"{path}deal/", self.deal_form(page)).page
        return path

    def scorecard(self):
        for path in ("/scorecard/", "/scorecard/all/"):
            self.visit(path, path)
        for deals, path in self.scorecards.items() if self.name else ():
            label = f"scorecard of {deals} deals"
            form = self.visit(f"{label}: the form for a deal", f"{path}deal/")
            self.visit(f"{label}: adding a deal", f"{path}deal/", self.deal_form(form), status=[302])
            page = self.visit(label, path)
            link = re.search(r"/scorecard/watch/[\w-]+/", page)[0]
            self.visit(f"{label}: the read-only link", link)
            self.visit(f"{label}: asking for news", f"{link}?after={version(page)}", status=[204])
            self.visit(f"{label}: the spreadsheet", f"{path}scores.csv")
            self.visit(f"{label}: settings", f"{path}settings/")
            self.visit(f"{label}: undo", f"{path}act/", {"version": version(page), "undo": ""})

    def account(self):
        pages = ("password/", "email/", "tokens/", "delete/", "download/") if self.name else ("sign-up/",)
        for page in ("", "sign-in/", "reset/", *pages):
            self.visit(f"/account/{page}", f"/account/{page}")

    def endpoints(self):
        """What tests/benchmarks/http_api.py leaves out."""
        if self.name:
            for path in ("/api/v1/me/progress", "/api/v1/me/deals"):
                self.visit(path, path, headers={"Authorization": f"Bearer {self.token}"})
            return
        for path in ("/api/v1/rules", "/api/schema/"):
            self.visit(path, path)
        groups, wild = self.laid(STANDARD)
        self.call("/api/v1/check", "check", {"groups": write_groups(groups), "wild": wild.code})
        cards, wild = self.hand(TWENTY_ONE)
        body = {"cards": to_codes(cards), "wild": wild.code, "rules": "21-card"}
        self.call("/api/v1/score, 21 cards", "score", body)
        for deals in MATCH_DEALS:
            played = [{"results": self.results()} for _ in range(deals)]
            body = {"format": "deals", "deal_count": MAX_DEALS, "players": PLAYERS, "deals": played}
            self.call(f"/api/v1/match, {deals} deals", "match", body)

    def call(self, label, endpoint, body):
        self.time(self, label, partial(self.browser.seconds, endpoint, body))
