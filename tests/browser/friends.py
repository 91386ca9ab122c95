"""Several browsers at one table, and a network that can drop."""

import socket
import threading
import time
from contextlib import suppress

from playwright.sync_api import expect

from game.engine.cards import Wild
from game.engine.distance import discards
from game.engine.notation import read_cards
from game.engine.rules import STANDARD
from tests.browser.table import card, hand

WHAT_IS_DUE = """() => {
    const shown = (id) => document.getElementById(id)?.checkVisibility({ visibilityProperty: true });
    if (!document.querySelector("#table.ready:not([aria-busy=true], .pacing)")) return "";
    return ["rematch", "rejoin", "next-deal", "insist", "show", "draw", "throw"].find(shown) ?? "";
}"""
DOUBLE_TAP = 0.45
"""The screen takes a tap that comes sooner after another for part of it."""
STRIP = {"position": {"x": 6, "y": 24}}
"""The part of a held card that shows."""


class Signal:
    """A relay to the server at `port`. While `is_lost`, bytes vanish and nothing says so, as in a tunnel."""

    def __init__(self, port):
        self.is_lost, self.loses_replies, self._port = False, False, port
        self._listener, self._sockets = socket.create_server(("127.0.0.1", 0)), []
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def come_back(self):
        """The old connections are dead, as after a change of mast."""
        self.is_lost = self.loses_replies = False
        while self._sockets:
            with suppress(OSError), self._sockets.pop() as each:
                each.shutdown(socket.SHUT_RDWR)

    def close(self):
        self._sockets.append(self._listener)
        self.come_back()

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, server = self._listener.accept()[0], socket.socket()
                self._sockets += [phone, server]
                server.connect_ex(("127.0.0.1", self._port))
                for ends in ((phone, server, False), (server, phone, True)):
                    threading.Thread(target=self._relay, args=ends, daemon=True).start()

    def _relay(self, source, target, is_reply):
        with suppress(OSError):
            while data := source.recv(65536):
                if not (self.is_lost or (is_reply and self.loses_replies)):
                    target.sendall(data)
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)


def open_table(page, *choices, name="Asha"):
    """Each choice is a field's name and value. Gives the invitation's path."""
    page.goto("/play/")
    page.get_by_label("Your name").fill(name)
    for field, value in choices:
        page.locator(f'[name="{field}"]' + (f'[value="{value}"]' if value is not True else "")).check()
    page.click("#open-table")
    return page.locator("#invite").get_attribute("data-url")


def sit_down(page, invitation, name):
    page.goto(invitation)
    page.get_by_label("Your name").fill(name)
    page.click("#sit")
    return page


def at_the_table(*pages):
    for page in pages:
        expect(page.locator("#table.ready")).to_be_attached()


def take_step(page, *, drops=False, timeout=10_000):
    """Do the next thing that the screen asks for, if there is one, and say what it was."""
    if (rest := getattr(page, "rested_at", 0) - time.monotonic()) > 0:
        page.wait_for_timeout(rest * 1000)
    due = page.evaluate(WHAT_IS_DUE)
    if due == "throw":
        wild = Wild.from_code(page.locator("#table").get_attribute("data-cut"))
        choices = discards(read_cards(hand(page)), wild, STANDARD)
        best = min(choices, key=lambda each: (each.distance, each.points))
        chosen = card(page, best.card.code)
        if chosen.get_attribute("aria-pressed") != "true":
            chosen.click(timeout=timeout, **STRIP)
        page.click("#throw" if best.distance else "#declare", timeout=timeout)
    elif due == "show":
        page.click("#arrange", timeout=timeout)
        page.wait_for_selector("#table:not([aria-busy=true])", timeout=20_000)
        page.click("#show", timeout=timeout)
    elif due and due != "rematch":
        page.click("#drop" if due == "draw" and drops else f"#{due}", timeout=timeout)
    page.rested_at = time.monotonic() + DOUBLE_TAP if due else 0
    return due
