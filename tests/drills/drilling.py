"""Answering drills through the site."""

import re

from tests.exercises.answers import right_answer, wrong_answer
from tutorials.drills.tickets import Ticket


def signed_ticket(html):
    return re.search(r'name="ticket" value="([^"]+)"', html)[1]


def asked(client, path):
    """The question on a page, as the server knows it."""
    return Ticket.from_signed(signed_ticket(client.get(path).text))


def reply(client, path, ticket, right=True):
    answer = (right_answer if right else wrong_answer)(ticket.task)
    return client.post(path, {"ticket": ticket.signed(), "answer": answer})


def drill(client, path, right=True):
    return reply(client, path, asked(client, path), right)
