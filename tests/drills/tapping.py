"""Answering tasks over plain HTTP with a `Visitor`, knowing only what the page shows."""

import re


def buttons(page):
    return re.findall(r'<button[^>]* name="answer" value="([^"]+)"', page)


def guess_a_drill(visitor, rng, path="/drills/mixed/"):
    page = visitor.get(path).page
    as_dealt = re.findall(r'<textarea id="typed"[^>]*>([^<]+)', page)
    answer = rng.choice(buttons(page) or as_dealt or ["20"])
    visitor.post(path, {"ticket": visitor.field("ticket"), "answer": answer}, htmx=True)
    assert visitor.status == 200, visitor.text
