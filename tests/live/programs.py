"""A program in a seat, on Django's test client."""

import json

from django.test import Client

TABLES = "/api/v1/tables"


def post(path, body=None, **headers):
    return Client().post(path, json.dumps(body or {}), "application/json", headers=headers)


class Program:
    def __init__(self, reply):
        assert reply.status_code == 201, reply.json()
        self.taken = reply.json()
        self.path, self.key = f"{TABLES}/{self.taken['table']}", self.taken["key"]

    def get(self, path=""):
        return Client().get(self.path + path, headers={"Authorization": f"Bearer {self.key}"})

    def post(self, path, **body):
        return post(self.path + path, body, Authorization=f"Bearer {self.key}")

    @property
    def view(self):
        return self.get().json()

    def move(self, action, card=None, **more):
        return self.post("/moves", **{"version": self.view["version"], "action": action, "card": card} | more)

    def take_turn(self):
        """Draw, and throw the same card."""
        return self.move("discard", self.move("draw_closed").json()["cards"][-1])

    def as_watcher(self):
        watcher = object.__new__(Program)
        watcher.path, watcher.key = self.path, self.taken["watch"]
        return watcher


def programs(count, **setup):
    host = Program(post(TABLES, {"players": count + setup.get("bots", 0)} | setup))
    return [
        host,
        *(Program(post(f"{TABLES}/join", {"invite": host.taken["invite"]})) for _ in range(count - 1)),
    ]


def on_turn(seats):
    return seats[seats[0].view["turn"]]


def code(reply):
    return reply.status_code, reply.json()["errors"][0]["code"]
