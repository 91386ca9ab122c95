"""Draws a preview's picture with Pillow's own font, and the suits as shapes, so no font is looked for."""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from io import BytesIO
from itertools import accumulate
from math import ceil, cos, pi, sin

from PIL import Image, ImageDraw, ImageFont

from game.engine.cards import JOKER, RANKS, SUITS, Card, from_codes
from game.previews.subject import Subject

WIDTH, HEIGHT = 1200, 630
MIDDLE = (WIDTH // 2, 268)
"""Of the space above the site's name."""
FELT, DARK_FELT, GOLD = "#17684b", "#0d3f2e", "#f2c14e"
WHITE, INK, RED, JOKER_FACE = "#ffffff", "#1c2420", "#c4202b", "#ffe9a8"
CARD_WIDTH, CARD_HEIGHT = 150, 208
CARD_STEP, GROUP_GAP = 88, 28
ROW_WIDTH = WIDTH - 100
PURE_SEQUENCE = (from_codes("4H 5H 6H"),)

_font = cache(ImageFont.load_default)


@lru_cache(maxsize=64)
def png(subject: Subject) -> bytes:
    image = Image.new("RGB", (WIDTH, HEIGHT), FELT)
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 536, WIDTH, HEIGHT), DARK_FELT)
    _write(pen, (WIDTH // 2, 583), "Pure Sequence", 54, GOLD)
    if subject.groups:
        _hand(image, subject.groups, subject.jokers)
    elif subject.totals:
        _totals(pen, subject.totals)
    elif subject.figure:
        pen.rounded_rectangle((290, 70, 910, 466), 40, DARK_FELT, GOLD, 8)
        _write(pen, MIDDLE, subject.figure, min(230, 860 // len(subject.figure)), WHITE)
    elif subject.seats:
        _table(image, subject.seats)
    else:
        _fan(image, [_face(card, False) for card in PURE_SEQUENCE[0]], 1.7)
    file = BytesIO()
    # With a palette the file is a third of the size, and quicker to compress.
    image.quantize(64, Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()


def _write(pen: ImageDraw.ImageDraw, middle: tuple[float, float], text: str, size: int, colour: str) -> None:
    """The font has no bold and no minus sign, so it gets an outline and a hyphen."""
    pen.text(middle, text.replace("−", "-"), colour, _font(size), "mm", stroke_width=size / 50)


def _hand(image: Image.Image, groups: Sequence[Sequence[Card]], jokers: Collection[Card]) -> None:
    """In one row if it fits, or else in two, which part between groups unless that is far from the middle."""
    cards = [(card, place == 0) for group in groups for place, card in enumerate(group)]
    rows = [cards]
    if _lefts(cards)[-1] + CARD_WIDTH > ROW_WIDTH:
        half = ceil(len(cards) / 2)
        cut = min(accumulate(map(len, groups)), key=lambda end: abs(end - half))
        cut = cut if abs(cut - half) <= 2 else half
        rows = [cards[:cut], cards[cut:]]
    for number, row in enumerate(rows):
        lefts = _lefts(row)
        squeeze = min(1, (ROW_WIDTH - CARD_WIDTH) / max(lefts[-1], 1))
        margin = (WIDTH - lefts[-1] * squeeze - CARD_WIDTH) / 2
        top = MIDDLE[1] - CARD_HEIGHT // 2 + round((number - (len(rows) - 1) / 2) * (CARD_HEIGHT + 32))
        for (card, _starts_group), left in zip(row, lefts, strict=True):
            face = _face(card, card in jokers)
            image.paste(face, (round(margin + left * squeeze), top), face)


def _lefts(row: Sequence[tuple[Card, bool]]) -> list[int]:
    steps = (CARD_WIDTH + GROUP_GAP if starts_group else CARD_STEP for _card, starts_group in row[1:])
    return list(accumulate(steps, initial=0))


def _totals(pen: ImageDraw.ImageDraw, totals: Sequence[str]) -> None:
    """A bar for each player. The first is the leader's."""
    sizes = [abs(float(total.lstrip("−+").rstrip("%").partition("/")[0])) for total in totals]
    step = min(200, ROW_WIDTH // len(totals))
    for place, (total, size) in enumerate(zip(totals, sizes, strict=True)):
        middle = MIDDLE[0] + (place - (len(totals) - 1) / 2) * step
        top = 470 - 320 * size / (max(sizes) or 1)
        colour = WHITE if place else GOLD
        pen.rounded_rectangle((middle - step * 0.36, top, middle + step * 0.36, 490), 10, colour)
        _write(pen, (middle, top - step * 0.27), total, round(step * 1.3 / max(3, *map(len, totals))), colour)


def _table(image: Image.Image, seats: int) -> None:
    pen, (x, y) = ImageDraw.Draw(image), MIDDLE
    pen.ellipse((x - 400, y - 190, x + 400, y + 190), DARK_FELT, GOLD, 8)
    for seat in range(seats):
        angle = 2 * pi * seat / seats
        left, top = x + 400 * cos(angle), y + 190 * sin(angle)
        pen.circle((left, top), 56, WHITE if seat else GOLD)
        pen.circle((left, top - 16), 18, FELT)
        pen.pieslice((left - 32, top + 6, left + 32, top + 66), 180, 360, FELT)
    _fan(image, [_face(card, False) for card in PURE_SEQUENCE[0]], 0.9)


def _fan(image: Image.Image, faces: Sequence[Image.Image], scale: float) -> None:
    for place, face in enumerate(faces, -(len(faces) // 2)):
        large = face.resize((round(CARD_WIDTH * scale), round(CARD_HEIGHT * scale)), Image.Resampling.LANCZOS)
        turned = large.rotate(-12 * place, Image.Resampling.BICUBIC, expand=True)
        x, y = MIDDLE[0] + 92 * scale * place, MIDDLE[1] + 10 * scale * abs(place)
        image.paste(turned, (round(x - turned.width / 2), round(y - turned.height / 2)), turned)


@cache
def _face(card: Card, is_joker: bool) -> Image.Image:
    """Drawn three times as large and then reduced, since Pillow's shapes have hard edges."""
    image = Image.new("RGBA", (3 * CARD_WIDTH, 3 * CARD_HEIGHT), DARK_FELT + "00")
    pen = ImageDraw.Draw(image)
    paper = JOKER_FACE if is_joker or card == JOKER else WHITE
    pen.rounded_rectangle((0, 0, image.width - 1, image.height - 1), 44, paper, DARK_FELT, 7)
    colour = RED if card.is_red else INK
    if card == JOKER:
        _star(pen, 130, 125, 95, RED)
        for place, letter in enumerate("JOKER"):
            _write(pen, (130, 265 + 72 * place), letter, 84, INK)
    else:
        _write(pen, (130, 125), RANKS[card.rank], 186, colour)
        _suit(pen, SUITS[card.suit], 130, 320, 88, colour)
        if is_joker:
            _star(pen, 130, 520, 66, INK)
    return image.reduce(3)


def _star(pen: ImageDraw.ImageDraw, x: float, y: float, radius: float, colour: str) -> None:
    reaches = [radius * (0.42 if point % 2 else 1) for point in range(10)]
    pen.polygon([(x + r * sin(n * pi / 5), y - r * cos(n * pi / 5)) for n, r in enumerate(reaches)], colour)


def _suit(pen: ImageDraw.ImageDraw, suit: str, x: float, y: float, radius: float, colour: str) -> None:
    def polygon(*points: tuple[float, float]) -> None:
        pen.polygon([(x + across * radius, y + down * radius) for across, down in points], colour)

    def circles(size: float, *middles: tuple[float, float]) -> None:
        for across, down in middles:
            pen.circle((x + across * radius, y + down * radius), size * radius, colour)

    if suit == "D":
        polygon((0, -1.05), (0.8, 0), (0, 1.05), (-0.8, 0))
    elif suit == "H":
        circles(0.5, (-0.46, -0.42), (0.46, -0.42))
        polygon((-0.86, -0.12), (0, -0.4), (0.86, -0.12), (0, 1))
    elif suit == "S":
        circles(0.46, (-0.45, 0.22), (0.45, 0.22))
        polygon((-0.8, -0.08), (0, -1.05), (0.8, -0.08), (0, 0.3))
    else:
        circles(0.42, (0, -0.58), (-0.54, 0.2), (0.54, 0.2))
        circles(0.25, (0, 0))
    if suit in "SC":
        polygon((0, 0), (0.28, 1.05), (-0.28, 1.05))
