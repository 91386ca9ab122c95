"""Several words as a sentence lists them."""

from collections.abc import Sequence

from django.utils.translation import gettext as _


def join_words(words: Sequence[str], *, either: bool = False) -> str:
    """“K♠, 4♦ and 9♥”, or with `either` “K♠, 4♦ or 9♥”."""
    if len(words) < 2:
        return "".join(words)
    # Translators: The end of a list. %(others)s is "K♠, 4♦" and %(last)s is "9♥". They can also be names.
    pattern = _("%(others)s or %(last)s") if either else _("%(others)s and %(last)s")
    return pattern % {"others": ", ".join(words[:-1]), "last": words[-1]}
