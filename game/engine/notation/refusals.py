"""Why a text is refused. Each sentence quotes the piece and names the fix."""

import unicodedata

from game.engine.errors import UnreadableText, gettext_noop

MAX_QUOTE = 40
# Translators: in all these messages, keep what the player must type in English letters: 7D, JK, “none”.
MISSING_WILD = gettext_noop("Which rank is wild? Give a rank such as 7, the cut card such as 7D, or “none”.")

REFUSALS = {
    "unknown": (
        "unknown_card",
        gettext_noop(
            "“%(piece)s” is not a card. Write a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C), "
            "such as 10H, or JK for a printed joker."
        ),
    ),
    "one": ("unknown_card", gettext_noop("“%(piece)s” could be an ace or a ten. Write A or 10.")),
    "court": (
        "unknown_card",
        gettext_noop("“%(piece)s” is not a card. Write J for the jack, Q for the queen and K for the king."),
    ),
    "no_suit": ("missing_suit", gettext_noop("“%(piece)s” has no suit. Add S, H, D or C after it.")),
    "several": (
        "missing_suit",
        gettext_noop("“%(piece)s” does not say which cards. Write each one, like 4S 4H 4D or JK JK."),
    ),
    "no_rank": (
        "missing_rank",
        gettext_noop("“%(piece)s” has no rank. Put A, 2 to 10, J, Q or K before the suit."),
    ),
    "jack": (
        "ambiguous_text",
        gettext_noop(
            "“%(piece)s” could be a jack or a joker. For a jack, add its suit: JH. For a joker, write JK."
        ),
    ),
    "jack_king": (
        "ambiguous_text",
        gettext_noop(
            "In “%(piece)s”, JK could be a joker, or a jack and a king. "
            "Write each card with its own suit, and put spaces between them."
        ),
    ),
    "range": (
        "ambiguous_text",
        gettext_noop(
            "“%(piece)s” could be two cards or a longer sequence. Write every card, with spaces between."
        ),
    ),
    "star": (
        "ambiguous_text",
        gettext_noop(
            "“%(piece)s” has a star that could be a joker. Write JK for a joker, or remove the star."
        ),
    ),
    "word_or_card": (
        "ambiguous_text",
        gettext_noop(
            "“%(piece)s” could be a word or a card. Use capital letters, like AS 2S, or remove the word."
        ),
    ),
    "stands_in": (
        "ambiguous_text",
        gettext_noop(
            "“%(piece)s” could be more cards, or the card that a joker is used as. "
            "Write only the cards in the hand."
        ),
    ),
    "mention": (
        "ambiguous_text",
        gettext_noop(
            "“%(piece)s” could be one more card, or a joker that you already wrote. "
            "Write JK for each printed joker, and remove the word."
        ),
    ),
    "label": (
        "ambiguous_text",
        gettext_noop("“%(piece)s” may start a new group. Put a comma between groups, or remove the word."),
    ),
    "changes_hand": (
        "ambiguous_text",
        gettext_noop("“%(piece)s” could change the hand. Remove it, and write only the cards in the hand."),
    ),
    "two_senders": (
        "ambiguous_text",
        gettext_noop("The cards after “%(piece)s” are from another person. Give one hand at a time."),
    ),
    "wild": (
        "wild_in_cards",
        gettext_noop(
            "“%(piece)s” could be a card in the hand, or say which rank is wild. "
            "Write only the cards in the hand, and then the wild rank, like “wild 7”."
        ),
    ),
    "wild_conflict": (
        "wild_conflict",
        gettext_noop(
            "The text says “%(piece)s”, but you chose %(wild)s as the wild joker. Change one of them."
        ),
    ),
    "wild_needed": (
        "missing_wild",
        gettext_noop("Which rank is wild? Without that, “%(piece)s” has two meanings."),
    ),
    "unknown_wild": (
        "unknown_wild",
        gettext_noop(
            "“%(piece)s” does not say which rank is wild. "
            "Give one rank (A, 2 to 10, J, Q, K), the cut card such as 7D, or “none”."
        ),
    ),
}


def unreadable(reason: str, piece: str, **facts: object) -> UnreadableText:
    """The refusal of `piece` for one of the `REFUSALS`."""
    code, template = REFUSALS[reason]
    return UnreadableText(code, template, piece=quotable(piece), **facts)


def quotable(piece: str) -> str:
    """A piece of someone's text, short and printable enough to quote back. It is cut between words."""
    piece = " ".join(piece.split())
    end = len(piece)
    if end > MAX_QUOTE:
        end = piece.rfind(" ", 0, MAX_QUOTE + 1)
    if end < 0:
        end = MAX_QUOTE
        while end > 1 and unicodedata.category(piece[end]).startswith("M"):
            end -= 1
    printable = "".join(char if char.isprintable() else f"U+{ord(char):04X}" for char in piece[:end])
    return printable + "…" * (end < len(piece))
