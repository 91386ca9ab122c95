"""What the engine refuses, and why."""


def gettext_noop(message: str) -> str:
    """Mark a sentence for translation. `game.wording` translates it when it is shown."""
    return message


class RuleName(str):
    """A house rule's name among an error's facts. Pages show the rule's title in its place."""

    __slots__ = ()


class RummyError(ValueError):
    """A refusal with a stable `code` and a sentence that names the cause and the fix.

    `template` is the English sentence, with `%(name)s` placeholders for `facts`.
    """

    def __init__(self, code: str, template: str, **facts: object) -> None:
        super().__init__(template % facts)
        self.code = code
        self.template = template
        self.facts = facts


class UnreadableText(RummyError):
    """Typed text that means no hand, or could mean two."""


class ImpossibleHand(RummyError):
    """Cards that the packs cannot supply, or the wrong number of them."""


class BadRule(RummyError):
    """An unknown preset or house rule, or a value that the rule does not take."""


class IllegalMove(RummyError):
    """A move, or a result in a match, that the rules do not allow at this point."""
