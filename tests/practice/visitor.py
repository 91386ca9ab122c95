"""Plays practice deals over plain HTTP, knowing only what the pages show. It imports no Django.

Visitor(requests.Session(), site.url).play_deal(seats=6)
Visitor(django_client).start().play("draw_closed")
"""

import re
from html import unescape

from game.engine.cards import Wild
from game.engine.distance import discards
from game.engine.notation import read_cards
from game.engine.rules import STANDARD

MAX_TURNS = 300


class Visitor:
    """`client` is a `requests.Session` or Django's test client. `reply` and `page` are the latest."""

    def __init__(self, client, site_url="", rules=STANDARD):
        self.client, self.site_url, self.rules = client, site_url, rules
        self.path = self.csrf = self.page = ""
        self.is_django = not site_url

    def get(self, path):
        options = {"follow": True} if self.is_django else {}
        return self._read(self.client.get(self.site_url + path, **options))

    def post(self, path, data=(), htmx=False):
        data = {"csrfmiddlewaretoken": self.csrf, **dict(data)}
        options = {"follow": True} if self.is_django else {}
        headers = {"HX-Request": "true"} if htmx else {}
        return self._read(self.client.post(self.site_url + path, data, headers=headers, **options))

    def start(self, path="/practice/", **choices):
        """From the lobby, a guided deal's page or a friend's link."""
        return self.get(path).post(path, choices)

    def act(self, action, **fields):
        """Press one of the table's buttons, as htmx would."""
        form = {name: value for name in ("position", "hand") if (value := self.field(name)) is not None}
        return self.post(f"{self.path}{action}/", form | fields, htmx=True)

    def play(self, move, **fields):
        return self.act("play", move=move, **fields)

    def insist(self, move, **fields):
        return self.act("play", sure=move, **fields)

    def next_move(self):
        """Draw from the deck, then throw whatever leaves the hand nearest to valid, or declare."""
        cards = self.cards
        if len(cards) == self.rules.hand_size:
            return "draw_closed"
        wild = Wild.from_code(re.search(r'data-cut="(\w+)"', self.page)[1])
        best = min(discards(cards, wild, self.rules), key=lambda each: (each.distance, each.points))
        return f"{'discard' if best.distance else 'declare'} {best.card}"

    def step(self):
        move = self.next_move()
        if move.startswith("declare"):
            # A hand laid as one group is judged at its best.
            self.insist(move, hand=" ".join(map(str, self.cards)))
        else:
            self.insist(move)
        assert self.status == 200, self.page
        return self

    def finish(self):
        for _ in range(2 * MAX_TURNS):
            if self.over:
                return self
            self.step()
        raise AssertionError("The deal did not end.")

    def play_deal(self, **choices):
        """A whole visit: the lobby, a deal to its end, and the review."""
        self.start(**choices).finish().get(f"{self.path}review/")
        assert self.status == 200, self.page
        return self

    def field(self, name):
        found = re.search(rf'name="{name}" value="([^"]*)"', self.page)
        return found and unescape(found[1])

    @property
    def status(self):
        return self.reply.status_code

    @property
    def cards(self):
        return read_cards(self.field("hand"))

    @property
    def over(self):
        return 'id="showdown"' in self.page

    @property
    def text(self):
        page = re.sub(r'<a class="term"[^>]*>(.*?)</a>', r"\1", self.page)
        return " ".join(unescape(re.sub(r"<[^>]+>", " ", page)).split())

    def _read(self, reply):
        self.reply, self.page = reply, reply.content.decode()
        self.csrf = self.field("csrfmiddlewaretoken") or self.csrf
        if found := re.search(r'action="(/practice/deals/\w+/)', self.page):
            self.path = found[1]
        return self
