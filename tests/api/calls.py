"""Calling the API in tests."""

import json
from pathlib import Path

from django.test import Client

HAND = "5C 6C 7C JD QD JK KS 2H 9H 4S 4D 10C AC"
VALID = "3H 4H 5H 9S 10S JS QS KC KD KS 2C 2H 2D"
SCORE = {"cards": HAND, "wild": "8"}


def cases(name):
    return [json.loads(line) for line in (Path(__file__).parents[1] / "cases" / name).open(encoding="utf-8")]


def post(name, body, content_type="application/json", **more):
    """`body` is sent as it is if it is bytes, and otherwise as JSON."""
    data = body if isinstance(body, bytes) else json.dumps(body)
    client = Client(enforce_csrf_checks=True)
    return client.generic("POST", f"/api/v1/{name}", data, content_type, **more)


def ask(name, **body):
    reply = post(name, body)
    assert reply.status_code == 200, reply.content
    return reply.json()


def refusal(reply, status=400):
    """The first error of a well-formed problem reply."""
    assert (reply.status_code, reply["Content-Type"]) == (status, "application/problem+json"), reply.content
    problem = reply.json()
    assert problem["status"] == status
    assert problem["errors"][0]["message"] in problem["detail"]
    return problem["errors"][0]
