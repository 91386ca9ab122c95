"""Answering drills through the site."""

import re

from tests.exercises.answers import right_answer, wrong_answer
from tutorials.drills.signed_question import SignedQuestion


def signed_field(html):
    return re.search(r'name="ticket" value="([^"]+)"', html)[1]


def asked(client, path):
    """The question on a page, as the server knows it."""
    return SignedQuestion.from_signed(signed_field(client.get(path).text))


def reply(client, path, question, right=True):
    answer = (right_answer if right else wrong_answer)(question.task)
    return client.post(path, {"ticket": question.signed(), "answer": answer})


def drill(client, path, right=True):
    return reply(client, path, asked(client, path), right)
