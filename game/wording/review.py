"""A review in words: how well the seat played, the one thing to learn, and whether it was lucky."""

from django.template.defaultfilters import floatformat
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from game.coach.grades import chances_fit
from game.coach.review import Moment, Review, ReviewStep
from game.coach.topics import Topic
from game.engine.view import Action

PLAY = (
    (100, gettext_noop("You made no mistakes")),
    (85, gettext_noop("You played very well")),
    (70, gettext_noop("You played well")),
    (45, gettext_noop("You made some mistakes")),
    (0, gettext_noop("You can do better")),
)
"""From the lowest accuracy that earns each."""
TOPICS = {
    Topic.CHECK_THE_SHOW: gettext_noop("Check every group before you declare"),
    Topic.DECLARE: gettext_noop("Declare as soon as you can win"),
    Topic.DROP: gettext_noop("Drop when your hand is too weak"),
    Topic.PLAY_ON: gettext_noop("Do not drop too soon"),
    Topic.TAKE_OPEN: gettext_noop("Take the open card when it helps"),
    Topic.LEAVE_OPEN: gettext_noop("Take the open card only when it helps a lot"),
    Topic.KEEP_JOKERS: gettext_noop("Keep your jokers"),
    Topic.KEEP_PURE: gettext_noop("Keep your pure sequence"),
    Topic.PURE_FIRST: gettext_noop("Make a pure sequence first"),
    Topic.KEEP_GROUPS: gettext_noop("Keep the cards that make a group"),
    Topic.KEEP_PAIRS: gettext_noop("Keep two cards that need only one more"),
    Topic.WATCH_RIVAL: gettext_noop("Watch what the next player takes and discards"),
    Topic.THROW_HIGH: gettext_noop("Discard the card that leaves you fewer points"),
    Topic.KEEP_CHANCES: gettext_noop("Keep the cards that can make more groups"),
}
NOTABLE_LUCK = 5
"""Fewer points than this either way, from the dealt hand or from the draws, is ordinary luck."""
NOTABLE_TABLE_LUCK = 15


def play_title(review: Review) -> str:
    accuracy = review.accuracy
    if accuracy is None:
        return _("You had no turn")
    return _(next(title for least, title in PLAY if accuracy >= least))


def play_text(review: Review) -> str:
    if not review.steps:
        return _("The deal ended before your first turn.")
    if not (choices := review.choices):
        return _("Every turn was easy, and you played it well.")
    text = ngettext(
        "You played well in %(good)s of %(turns)s hard turn.",
        "You played well in %(good)s of %(turns)s hard turns.",
        len(choices),
    )
    return text % {"good": choices.count(0), "turns": len(choices)}


def topic_text(topic: Topic) -> str:
    return _(TOPICS[topic])


def repeats_text(moment: Moment) -> str:
    if not (count := len(moment.repeats)):
        return ""
    return (
        ngettext(
            "You made a mistake like this in %d more turn.",
            "You made a mistake like this in %d more turns.",
            count,
        )
        % count
    )


def loss_text(moment: Moment) -> str:
    """The figure behind a grade, unless it is more than a hand can count, as with a win thrown away."""
    if moment.played.good or not (loss := int(moment.played.loss)):
        return ""
    if (chance := moment.played.win_chance) is not None and (best := moment.better.win_chance) is not None:
        if not chances_fit(moment.played.grade, chance, best):
            return _("This mistake matters in this deal, but only a little for the whole game.")
        digits = 0 if best - chance >= 0.02 else 1
        before, after = (floatformat(100 * each, digits) for each in (best, chance))
        text = _("Your chance to win the game went down from %(before)s%% to %(after)s%%.")
        return text % {"before": before, "after": after}
    if loss >= moment.view.rules.max_points:
        return _("This one move can decide the whole deal.")
    return (
        ngettext(
            "The better move saves about %d point on average.",
            "The better move saves about %d points on average.",
            loss,
        )
        % loss
    )


def luck_title(review: Review) -> str:
    """By the seat's own cards, whatever the result."""
    luck = review.dealt_luck + review.draw_luck if review.steps else review.gain
    if abs(luck) < 2 * NOTABLE_LUCK:
        return _("Your luck was average")
    return _("You were lucky") if luck > 0 else _("You were unlucky")


def luck_text(review: Review) -> str:
    """The parts of the luck that were out of the ordinary."""
    alone = review.players == 2
    parts = (
        (
            review.dealt_luck,
            NOTABLE_LUCK,
            _("You started with a strong hand."),
            _("You started with a weak hand."),
        ),
        (
            review.draw_luck,
            NOTABLE_LUCK,
            _("You drew good cards from the closed deck."),
            _("You drew bad cards from the closed deck."),
        ),
        (
            # Beside the opposite result, this part would only confuse.
            review.table_luck if review.table_luck * review.gain > 0 else 0,
            NOTABLE_TABLE_LUCK,
            _("The other player was unlucky.") if alone else _("The other players were unlucky."),
            _("The other player was lucky.") if alone else _("The other players were lucky."),
        ),
    )
    said = [good if luck > 0 else bad for luck, least, good, bad in parts if abs(luck) >= least]
    return " ".join(said) or _("Your cards were about as good as usual.")


def outlook_text(step: ReviewStep) -> str:
    """For a move after which the seat was still playing."""
    if step.move.action in (Action.DROP, Action.DECLARE):
        return ""
    if not step.distance:
        return _("After this move, your cards could make a valid show.")
    return (
        ngettext(
            "After this move, you were %d card away from winning.",
            "After this move, you were %d cards away from winning.",
            step.distance,
        )
        % step.distance
    )
