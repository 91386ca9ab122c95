"""The engine's answer to a lesson's multiple choice, by the `proof` that its author gave."""

from game.engine.cards import CARDS, from_codes
from game.engine.deal import Deal
from game.engine.distance import discards
from game.engine.melds import judge_group
from game.engine.scoring import Outcome, outcome_points
from game.engine.view import Move
from tutorials.content.examples import finishers
from tutorials.content.tables import match


def proved_option(task, proof):
    """The text of the option that ought to be the right one."""
    if proof == "best_discard":
        merits = {
            throw.card.label: (-throw.distance, sum(throw.outs.values()))
            for throw in discards(task.cards, task.wild, task.rules)
        }
        return only_best({choice.text: merits[choice.text] for choice in task.choices})
    if proof == "next_rank":
        return only_card(task, lambda card: card == task.cards[-1] + 1)
    if proof == "spare_card":
        return only_card(
            task, lambda card: judge_group([held for held in task.cards if held != card], task.wild).kind
        )
    if "same" in proof:
        return only_card(
            task, lambda card: getattr(card, proof["same"]) == getattr(task.cards[0], proof["same"])
        )
    if "suit" in proof:
        return only_card(task, lambda card: card.code.endswith(proof["suit"]))
    if "after_drawing" in proof:
        deal = Deal(task.rules, task.rules.pack(), 2, 1)
        deal.play(Move.from_code("draw_closed"))
        legal = {move.action for move in deal.legal_moves()}
        options = zip(task.choices, proof["after_drawing"], strict=True)
        return only_best({choice.text: action in legal for choice, action in options})
    if "is_group" in proof:
        yes, no = proof["is_group"]
        return yes if judge_group(task.cards, task.wild, task.rules).kind else no
    if "outcome" in proof:
        return str(outcome_points(Outcome(proof["outcome"]), None, task.rules))
    if "match" in proof:
        (name,) = match(proof["match"]).facts[proof["asks"]]
        return name
    gone = [*from_codes(proof["best_pair"]["seen"]), *task.cards]
    return only_best(
        {
            " ".join(card.label for card in pair): sum(
                task.rules.copies(card) - gone.count(card) for card in finishers(pair, task.wild)
            )
            for pair in task.groups
        }
    )


def only_card(task, is_right):
    offered = {choice.text for choice in task.choices}
    (right,) = [card.label for card in CARDS if card.label in offered and is_right(card)]
    return right


def only_best(merits):
    (best,) = [option for option, merit in merits.items() if merit == max(merits.values())]
    return best
