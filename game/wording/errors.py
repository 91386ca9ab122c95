"""Refusals in the reader's language."""

from django.utils.translation import gettext as _

from game.engine.errors import RuleName, RummyError
from game.wording.rules import HOUSE_RULE_WORDING


def error_text(error: RummyError, *, code_names: bool = False) -> str:
    """The error's sentence. A house rule goes by its title, or with `code_names` by its name in the API."""
    titles = {
        # Translators: Quotation marks round the name of a house rule.
        key: _("“%(title)s”") % {"title": HOUSE_RULE_WORDING[fact].title}
        for key, fact in error.facts.items()
        if isinstance(fact, RuleName) and not code_names
    }
    return _(error.template) % (error.facts | titles)
