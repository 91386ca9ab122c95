"""A player at /play/ who knows only what the pages show."""

import re
from html import unescape

from django.test import Client

from game.live.forms import DEFAULTS
from game.live.state import LiveGame
from tests.practice.visitor import Visitor


class Phone(Visitor):
    def __init__(self):
        super().__init__(Client())

    def host(self, name="Asha", **choices):
        self.post("/play/", DEFAULTS | {"name": name} | choices)
        self.home = self.reply.request["PATH_INFO"]
        return self

    def join(self, host, name):
        self.post(host.live.row.invite_url, {"name": name})
        self.home = self.reply.request["PATH_INFO"]
        return self

    @property
    def live(self):
        return LiveGame.by_token(self.home.split("/")[2])

    def look(self):
        return self.get(self.home)

    def _read(self, reply):
        super()._read(reply)
        if " data-view-url=" in self.page:
            self.path = self.attribute("data-view-url")
        return self

    def attribute(self, name):
        return unescape(re.search(rf' {name}="([^"]*)"', self.page)[1])

    def refresh(self):
        query = {"since": self.field("position")}
        return self._read(self.client.get(self.path, query, headers={"HX-Request": "true"}))

    def press(self, action, **fields):
        """A button that moves no card."""
        return self.client.post(f"{self.home}{action}/", fields)


def seated(count=2, **choices):
    """Phones by seat. The game has started, unless `players` leaves a seat free."""
    host = Phone().host(**{"players": count} | choices)
    phones = [host, *(Phone().join(host, name) for name in ("Bala", "Chitra", "Dev")[: count - 1])]
    return [phone.look() for phone in phones]


def by_turn(phones):
    """Up to date, from the one whose turn it is."""
    first = phones[0].live.table.turn.number
    return [phone.look() for phone in phones[first:] + phones[:first]]
