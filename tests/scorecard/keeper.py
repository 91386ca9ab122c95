"""Keeping a score in tests. A deal is written by seat, as in "W D 24 -": won, drop, 24 points, out."""

import html
import re

from game.scorecard.models import Scorecard

NAMES = ["Asha", "Bala", "Chitra", "Dev", "Esha", "Farid", "Gita", "Hari", "Indu", "Jay", "Kala", "Lata"]
TAPS = {"D": "first_drop", "M": "middle_drop", "F": "full", "X": "wrong_show"}


def form(deal):
    fields = {"winner": []}
    for seat, entry in enumerate(deal.split()):
        if entry == "W":
            fields["winner"].append(seat)
        elif entry in TAPS:
            fields[f"tap{seat}"] = TAPS[entry]
        elif entry != "-":
            fields[f"points{seat}"] = entry
    return fields


def text(reply):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", reply.content.decode())).split())


class Keeper:
    def __init__(self, client, *deals, names=NAMES[:3], **setup):
        reply = client.post("/scorecard/", {"name": names, **setup})
        assert reply.status_code == 302, text(reply)
        self.client, self.url = client, reply.url
        for deal in deals:
            reply = self.score(deal)
            assert reply.status_code == 302, text(reply)

    @property
    def card(self):
        return Scorecard.objects.get(key=self.url.split("/")[2])

    @property
    def totals(self):
        return list(self.card.sheet.standings.totals)

    def post(self, path, **fields):
        return self.client.post(self.url + path, {"version": self.card.version, **fields})

    def score(self, deal, **more):
        return self.post("deal/", **form(deal), **more)

    def correct(self, number, deal, **more):
        return self.post(f"deal/{number}/", **form(deal), **more)

    def insist(self, number, deal):
        warned = self.correct(number, deal)
        assert warned.status_code == 409
        assert self.correct(number, deal, agreed=warned.context["agreement"]).status_code == 302

    def event(self, kind, **fields):
        return self.post(f"event/{kind}/", **fields)

    def page(self):
        return text(self.client.get(self.url))
