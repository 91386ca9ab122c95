"""What a seat sees besides its hand, as the board's fields. They have the names of `SeatView`'s."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.engine.cards import Card, Wild
from game.engine.errors import ImpossibleHand, UnreadableText
from game.engine.notation import MAX_TEXT, read_cards
from game.engine.rules import Rules
from game.engine.view import SEATS, SeatView
from game.hands.house_rules import YES_OR_NO
from game.hands.links import STILL_IN, TABLE_DEFAULTS
from game.wording.errors import error_text

MAX_NUMBER = 10_000
MAX_DEALS_LEFT = 99
# The engine's own sentences for these name the fields as the API does.
FAULTS = {
    "just_picked": _("The card that you took must be one of the 14 cards in your hand."),
    "players_in": _("This cannot be more than the number of players."),
    "picked_by_rivals": _("The other players cannot hold this many cards."),
    "next_took": _("Add these cards to “Other players took” too."),
    "rival_points": _("Give the totals first. Then give one entry for each other player, in the same order."),
}


class CardsField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        attrs = {"autocapitalize": "off", "spellcheck": "false", "data-cards": True}
        super().__init__(required=False, max_length=MAX_TEXT, widget=forms.TextInput(attrs), **options)

    def clean(self, value: Any) -> Any:
        try:
            return tuple(read_cards(text)) if (text := super().clean(value)) else None
        except UnreadableText as error:
            raise forms.ValidationError(error_text(error)) from None


class CardField(CardsField):
    def clean(self, value: Any) -> Card | None:
        cards: tuple[Card, ...] = super().clean(value) or ()
        if len(cards) > 1:
            raise forms.ValidationError(gettext("Give only one card."))
        return cards[0] if cards else None


class NumberField(forms.IntegerField):
    default_error_messages = {
        "invalid": _("Use a whole number."),
        "min_value": _("Use %(limit_value)s or more."),
        "max_value": _("Use %(limit_value)s or less."),
    }

    def __init__(self, least: int = 0, most: int = MAX_NUMBER, usual: str = "", **options: Any) -> None:
        """A text box, since a number box drops what it cannot read. Phones' number pads have no minus."""
        attrs = {"inputmode": "numeric" if least >= 0 else "text", "placeholder": usual}
        options.setdefault("widget", forms.TextInput(attrs))
        super().__init__(required=False, min_value=least, max_value=most, **options)


class NumbersField(forms.CharField):
    """One for each other player. With `blank`, that word stands for no number."""

    def __init__(self, least: int, blank: str | None = None, **options: Any) -> None:
        super().__init__(required=False, max_length=100, **options)
        self.number, self.blank = NumberField(least), blank

    def clean(self, value: Any) -> tuple[int | None, ...]:
        words = super().clean(value).replace(",", " ").lower().split()
        return tuple(None if word == self.blank else self.number.clean(word) for word in words)


class YesOrNoField(forms.Field):
    def __init__(self, usual: bool, **options: Any) -> None:
        words = {True: _("Yes"), False: _("No")}
        choices = [("", words[usual]), (str(int(not usual)), words[not usual])]
        super().__init__(required=False, widget=forms.Select(choices=choices), **options)

    def to_python(self, value: Any) -> bool | None:
        if value and value.lower() not in YES_OR_NO:
            raise forms.ValidationError(gettext("Choose Yes or No."))
        return YES_OR_NO[value.lower()] if value else None


class TableForm(forms.Form):
    """Every field may be left blank."""

    players = NumberField(
        SEATS[0],
        SEATS[-1],
        label=_("Players"),
        widget=forms.Select(choices=[("" if count == SEATS[0] else count, count) for count in SEATS]),
    )
    turns_played = NumberField(usual="0", label=_("Turns that you have finished"))
    open_pile = CardsField(label=_("Open pile"), help_text=_("The open card comes last."))
    picked_by_rivals = CardsField(
        label=_("Other players took"), help_text=_("Cards from the open pile that they still have.")
    )

    pool_total = NumberField(
        label=_("Your total in Pool"), help_text=_("The Pool limit is in the house rules.")
    )
    rival_totals = NumbersField(
        -MAX_NUMBER,
        label=_("Totals of the other players"),
        help_text=_("Start with the player after you. For example: 45, 78"),
    )
    deals_total = NumberField(
        -MAX_NUMBER,
        label=_("Your total in a Deals game"),
        help_text=_("If you play for chips, give your chips."),
    )
    deals_left = NumberField(
        1, MAX_DEALS_LEFT, "1", label=_("Deals left"), help_text=_("Count this deal too.")
    )

    just_picked = CardField(label=_("The open card that you took in this turn"))
    first_open_card = YesOrNoField(
        False,
        label=_("Is the open card the first one of the deal?"),
        help_text=_("You can take that card even if it is a joker."),
    )
    may_drop = YesOrNoField(True, label=_("Are you allowed to drop?"))
    next_took = CardsField(label=_("The player after you took"))
    next_threw = CardsField(
        label=_("The player after you discarded"), help_text=_("The newest card comes last.")
    )
    players_in = NumberField(SEATS[0], SEATS[-1], label=_("Players still in this deal"))
    conceded = NumberField(usual="0", label=_("Points of the players who left this deal"))
    rival_points = NumbersField(
        0,
        STILL_IN,
        label=_("Which players left this deal?"),
        # Translators: keep the word “in” in English. The field reads only that word.
        help_text=_("Give their points, and write “in” for a player who is still in. For example: in, 20"),
    )
    gone = CardsField(label=_("Cards seen with the players who left"))

    SECTIONS = (
        (_("Players and turn"), ("players", "turns_played", "open_pile", "picked_by_rivals")),
        (_("Totals in the game"), ("pool_total", "rival_totals", "deals_total", "deals_left")),
        (
            _("More about this deal"),
            (
                *("just_picked", "first_open_card", "may_drop", "next_took", "next_threw"),
                *("players_in", "conceded", "rival_points", "gone"),
            ),
        ),
    )

    @property
    def facts(self) -> dict[str, Any]:
        """The fields that are filled in and can be read."""
        self.is_valid()
        return {name: fact for name, fact in self.cleaned_data.items() if fact not in (None, ())}

    @property
    def sections(self) -> list[tuple[str, list[forms.BoundField], bool]]:
        """Each one's title and fields, and whether it has a mistake."""
        return [
            (str(title), [self[name] for name in names], any(name in self.errors for name in names))
            for title, names in self.SECTIONS
        ]

    def view(self, cards: list[Card], wild: Wild, rules: Rules) -> SeatView | None:
        """The position with this hand. If no deal could look like that, the field at fault gets an error."""
        if not self.is_valid():
            return None
        view = SeatView(tuple(cards), wild, rules, **self.facts)
        try:
            view.validate()
        except ImpossibleHand as error:
            field = str(error.facts["field"])
            self.add_error(field if field in TABLE_DEFAULTS else None, _fault_text(error, field))
        if len(view.next_took) > rules.hand_size:
            self.add_error("next_took", gettext("The other players cannot hold this many cards."))
        if len(view.gone) > rules.hand_size * (view.players - 1 - view.rivals):
            self.add_error("gone", gettext("Too few players have left to hold these cards."))
        return None if self.errors else view


def _fault_text(error: ImpossibleHand, field: str) -> str:
    if error.code == "too_many_copies":
        # Translators: card is one card, such as K♠. most is a number.
        text = gettext(
            "There are too many of %(card)s in your hand and on the table. The packs have %(most)s."
        )
        return text % error.facts
    return str(FAULTS.get(field) or error_text(error))
