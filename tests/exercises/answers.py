"""Right and wrong answers to any task, and a way to give one in a browser."""

from game.engine.cards import to_codes
from game.engine.notation import read_groups, write_groups
from game.engine.scoring import score
from game.hands.layouts import at_best
from tutorials.exercises.judgements import Judgement
from tutorials.exercises.marking import mark
from tutorials.exercises.options import exact_answer, offered
from tutorials.exercises.tasks import ARRANGEMENTS, JUDGEMENTS, SUMS, TaskKind


def right_answers(task):
    """Every right answer that takes one tap, the coach's best first; otherwise one right answer."""
    if task.kind in ARRANGEMENTS:
        return [write_groups(at_best(task.groups, task.wild, task.rules))]
    if task.kind is TaskKind.PICK_JOKERS:
        return [to_codes(sorted(task.jokers.intersection(task.cards)))]
    if task.kind in SUMS:
        return [exact_answer(task)]
    answers = Judgement(task).answers if task.kind in JUDGEMENTS else offered(task)
    return [answer for answer in answers if mark(task, answer).right]


def right_answer(task):
    return right_answers(task)[0]


def wrong_answer(task):
    if task.kind in ARRANGEMENTS:
        cards = sorted(task.cards)
        candidates = [write_groups(cards[start::step] for start in range(step)) for step in (4, 7)]
    elif task.kind is TaskKind.PICK_JOKERS:
        candidates = [card.code for card in task.cards]
    else:
        candidates = offered(task) or ["1", "2"]
    return next(answer for answer in candidates if not mark(task, answer).right)


def confirm(task):
    """The task can be both passed and failed, and the engine or coach agrees with its stated answer."""
    rights = right_answers(task)
    assert rights, "no answer is right"
    assert mark(task, rights[0]).right, "it cannot be done"
    assert not offered(task) or set(rights) < set(offered(task)), "every option is right, or none"
    if not task.answer or task.kind is TaskKind.ARRANGE_WIN:
        return
    if task.kind is TaskKind.ARRANGE_POINTS:
        assert task.answer == (str(score(task.cards, task.wild, task.rules).points),)
    elif task.kind is TaskKind.DISCARD:
        # Which other throws are close enough changes as the coach learns.
        assert set(task.answer) <= set(rights), f"the coach accepts {rights}"
    else:
        assert set(task.answer) == set(" ".join(rights).split()), f"the right answer is {rights}"


def give(page, task, answer):
    """Answer the question on the page by tapping, as a person would."""
    exercise = page.locator(".exercise")
    if task.kind in ARRANGEMENTS:
        page.wait_for_function("() => customElements.get('arrange-hand')")
        groups = read_groups(answer)
        for group in groups:
            # New groups go last, so the first copy of a card is never one that is already placed.
            for card in group:
                exercise.locator(f'[data-card="{card}"][aria-pressed="false"]').first.click()
            exercise.get_by_role("button", name="New group").click()
    elif task.kind is TaskKind.PICK_JOKERS:
        for code in answer.split():
            exercise.locator(f'input[value="{code}"]').first.check()
    elif offered(task):
        exercise.locator(f'button[value="{answer}"]').first.click()
        return
    else:
        exercise.get_by_label("Points").fill(answer)
    exercise.get_by_role("button", name="Check").click()
