"""Hands that several tests open, and a way to read the page."""

import re
from html import unescape

from django.utils.html import strip_tags

VALID = "3H 4H 5H | 9S 10S 7D QS | KC KD KS | 2C 2H JK"
WINS_REGROUPED = "3H 4H JK | 9S 10S 7D | KC KD KS | 2C 2H 2D 2S"
ONE_AWAY = "3H 4H 5H | 9S 10S JK | KC KD KS | 2C 2H 2D | 8D"
FORTY_NINE = "5C 6C 7C JD QD JK KS 2H 9H 4S 4D 10C AC"  # with eights wild
CHAT = """[04/01/27, 9:14 pm] Meena: I had 5♣ 6♣ 7♣
J♦ Q♦ 8♥ (joker)
K♠ 2♥ 9♥ 4♠ 4♦ 10♣ A♣
[04/01/27, 9:15 pm] Meena: joker is 8, how many points? 😭"""
MARRIAGE = "6D 7D 8D | 2S 3S 4S | KH KH KH | 9C 10C 7S | QS QD QC | 5H 5S 5C | AC 3H 9H"  # 7♦ cut


def words(response):
    """What the page says, with single spaces."""
    return plain(response.text)


def headline(response):
    return plain(response.text.partition('id="headline" tabindex="-1">')[2].partition('<p id="failed"')[0])


def plain(html):
    return re.sub(r"\s+", " ", unescape(strip_tags(html)))


def links(response):
    return [unescape(link) for link in re.findall(r'href="([^"]*)"', response.text)]


def typed_hand(response):
    return unescape(re.search(r"<textarea[^>]*>(.*?)</textarea>", response.text, re.S)[1])
