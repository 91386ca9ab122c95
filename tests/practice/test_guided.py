"""Each guided deal teaches what it says. The facts come from the engine, never from the coach's figures."""

import re
from itertools import chain

import pytest

from game.coach.bots import Level, play_bots
from game.engine.cards import CARDS, Card, from_codes
from game.engine.distance import distance, outs
from game.engine.melds import judge_group
from game.engine.notation import read_groups
from game.engine.scoring import points, score
from game.engine.verdict import check
from game.engine.view import Action, Move
from game.practice import starting, turns
from game.practice.guided import guides
from game.practice.table import PracticeTable
from game.table.grouping import read_layout, without
from game.table.models import CostlyMove
from tests.coach.positions import priced
from tests.practice.deals import row_of, table_of

SLUGS = ["first-win", "pure-sequence", "jokers", "high-cards", "when-to-drop", "wrong-show", "tonight"]
BY_LABEL = {card.label: card for card in CARDS}


def after(slug, moves=None):
    """The deal after so many of the line's moves, the rival's included."""
    deal = guides()[slug].deal()
    for scripted in guides()[slug].line[:moves]:
        deal.play(scripted.move)
    return deal


def best(deal, seat=0):
    return score(deal.hands[seat], deal.wild)


def kinds(deal):
    return sorted(group.kind for group in best(deal).groups)


def follow(visitor):
    while scripted := table_of(visitor).scripted:
        assert scripted.say in visitor.text
        one_group = {"hand": " ".join(map(str, visitor.cards))}
        if scripted.move.action is Action.DROP:
            visitor.insist("drop")
        else:
            visitor.play(scripted.move.code, **(one_group if scripted.move.action is Action.DECLARE else {}))
        assert "Play anyway" not in visitor.text
    return visitor


def test_the_guides_are_in_teaching_order(client, db):
    assert list(guides()) == SLUGS
    assert client.get("/practice/guided/no-such-deal/").status_code == 404


@pytest.mark.parametrize("slug", SLUGS)
@pytest.mark.slow
def test_following_the_line_reaches_its_ending(visitor, slug):
    guide = guides()[slug]
    assert f"{guide.ending} {guide.lesson}" in follow(visitor.start(guide.url)).text


@pytest.mark.parametrize("slug", SLUGS)
def test_notes_name_only_cards_in_sight_or_wanted_and_traps_can_be_fallen_into(slug):
    for number, scripted in enumerate(guides()[slug].line):
        deal = after(slug, number)
        assert (deal.turn == 0) is bool(scripted.say)
        assert set(scripted.traps) <= set(deal.legal_moves()) - {scripted.move}
        known = {*deal.hands[0], *deal.open_pile, deal.wild.cut}
        named = {
            BY_LABEL[label]
            for label in re.findall(r"\w+[♠♥♦♣]", " ".join([scripted.say, *scripted.traps.values()]))
        }
        for card in named - known:
            assert {Card.of(card.rank - 1, card.suit), Card.of(card.rank + 1, card.suit)} & known, card


@pytest.mark.parametrize("slug", SLUGS)
@pytest.mark.slow
def test_straying_anywhere_leaves_a_deal_that_can_be_played_or_rewound(visitor, slug):
    guide = guides()[slug]
    visitor.start(guide.url)
    while scripted := (table := table_of(visitor)).scripted:
        on_line = [each.move for each in guide.next_moves(table.deal)]
        others = [move for move in table.view.legal_moves() if move not in on_line]
        stray = next((move for move in others if move.action not in (Action.DROP, Action.DECLARE)), None)
        if stray and not table_of(visitor.insist(stray.code)).deal.over:
            assert guide.aim in visitor.text
            assert scripted.say not in visitor.text
            assert scripted.say in visitor.act("back", to_the_line=1).text
        if not visitor.over:
            visitor.insist(scripted.move.code, hand=" ".join(map(str, visitor.cards)))
    assert guide.lesson in visitor.text


@pytest.mark.parametrize("slug", SLUGS)
@pytest.mark.slow
def test_a_learner_who_goes_their_own_way_is_not_told_the_lines_ending(visitor, slug):
    guide = guides()[slug]
    stray = next(move for move in guide.deal().legal_moves() if move != guide.line[0].move)
    text = visitor.start(guide.url).insist(stray.code).finish().text
    assert guide.lesson in text
    assert guide.ending not in text


@pytest.mark.parametrize("slug", SLUGS)
@pytest.mark.slow
def test_the_review_calls_the_line_good_whatever_the_coach_thinks(visitor, monkeypatch, slug):
    guide = guides()[slug]
    priced(monkeypatch, {scripted.move.code: -30 for scripted in guide.line}, otherwise=0)
    row = row_of(follow(visitor.start(guide.url)))
    assert (row.hand.accuracy, CostlyMove.objects.count()) == (100, 0)
    for number in range(1, len(row.hand.review["steps"]) + 1):
        text = visitor.get(f"{row.review_url}?move={number}").text
        assert "You made no mistakes" in text
        assert not re.search("A small mistake|A big mistake|Better", text)


def test_moves_after_leaving_the_line_are_judged_as_usual(first_win, monkeypatch):
    priced(monkeypatch, {"draw_closed": -30, "discard 5H": -30}, otherwise=0)
    first_win.play("draw_closed").insist("discard 5H").insist("drop")
    assert [move.played for move in CostlyMove.objects.all()] == ["discard 5H"]


def test_a_trap_is_explained_before_it_is_played(visitor):
    visitor.start("/practice/guided/jokers/").play("draw_open JK").play("discard 9C")
    assert "9s are wild in this deal" in visitor.text
    assert row_of(visitor).hand.deal.entries.count() == 1


@pytest.mark.parametrize("slug", SLUGS)
def test_every_order_of_the_alike_cards_can_be_played_to_the_same_result_in_the_groups_shown(slug):
    guide = guides()[slug]
    for line in guide.lines:
        deal = guide.deal()
        for scripted in line:
            assert scripted in guide.next_moves(deal)
            groups = read_layout(scripted.groups)
            assert not groups or sorted(chain.from_iterable(groups)) == sorted(deal.hands[0])
            deal.play(scripted.move, without(groups, scripted.move.card, None))
        assert (deal.results(), guide.strayed_at(deal)) == (after(slug).results(), None)


def test_the_first_drawn_card_lands_where_the_note_says_and_the_points_do_not_rise(first_win):
    assert "35 points" in first_win.text
    assert first_win.play("draw_closed").field("hand").startswith("4H 5H 6H 7H |")
    assert "35 points Best: 25" in first_win.text
    assert "25 points" in first_win.play("discard KD").text


def test_an_equally_good_discard_keeps_the_lesson(first_win):
    first_win.play("draw_closed").play("discard QH").play("draw_open 9C")
    assert "Only K♦ is not in a group" in first_win.text
    assert guides()["first-win"].ending in first_win.play("declare KD").text


@pytest.mark.parametrize("slug", SLUGS)
def test_no_move_leaves_a_lesson_without_a_word(owner, slug):
    table = PracticeTable.of(starting.start_guided(owner.user, guides()[slug]))
    while scripted := table.scripted:
        on_line = {each.move for each in table.guide.next_moves(table.deal)}
        for move in set(table.view.legal_moves()) - on_line:
            assert move.action is Action.DECLARE or turns.warning_against(table, move, table.groups), move
        table.play(table.seat, table.deal.position, scripted.move)


def test_the_first_guide_explains_the_words_on_the_table(visitor):
    text = visitor.get(guides()["first-win"].url).text
    assert all(words in text for words in ("The cut card lies", "is a wild joker", "“Best” means"))


def test_first_win_is_two_cards_away_and_needs_both_kinds_of_draw():
    start = after("first-win", 0)
    assert distance(start.hands[0], start.wild) == 2
    assert start.open_pile[-1] not in outs(start.hands[0], start.wild)
    end = after("first-win")
    assert [step.move.action for step in end.steps if step.seat == 0][::2] == ["draw_closed", "draw_open"]
    assert end.winner == 0


def test_pure_sequence_is_all_that_the_hand_lacks():
    start = after("pure-sequence", 0)
    with_king = check(read_groups("8S 8H 8D | KS KH KC KD | 2D 4D JK | 5C 6C QS"), start.wild)
    assert all(group.kind for group in with_king.groups)
    assert not with_king.best.valid
    assert (best(start).tier, best(start).points) == ("no_pure", 80)
    waiting = after("pure-sequence", 4)
    assert set(from_codes("4C 7C 3D")) <= set(outs(waiting.hands[0], waiting.wild))
    assert best(waiting).tier == "no_pure"
    assert after("pure-sequence").winner == 0


def test_jokers_fill_gaps_move_on_and_cannot_be_taken_once_thrown():
    start, thrown, end = after("jokers", 0), after("jokers", 4), after("jokers")
    assert judge_group(from_codes("JH 9C KH"), start.wild).reads_as == from_codes("JH QH KH")
    assert thrown.open_pile[-1] in thrown.wild.jokers
    assert thrown.view().takeable is None
    assert (end.winner, kinds(end)) == (0, ["impure", "pure", "pure", "set"])


def test_high_cards_turns_44_points_into_15():
    assert [best(after("high-cards", moves)).points for moves in (0, 4, None)] == [44, 36, 15]
    end = after("high-cards")
    assert (end.winner, end.results()[0].points) == (1, 15)
    kept_high = [card for card in end.hands[0] if card not in from_codes("3C 4H 5D")] + end.thrown[0]
    assert points(kept_high, end.wild) == 33


def test_when_to_drop_saves_points_against_even_good_play():
    deal = after("when-to-drop", 0)
    hand = deal.hands[0]
    assert not deal.wild.jokers & set(hand)
    assert not any(Card.of((card.rank + 1) % 13, card.suit) in hand for card in hand)
    assert (best(deal).points, distance(deal.hands[1], deal.wild)) == (80, 1)
    assert after("when-to-drop").results()[0].points == 20
    play_bots(deal, dict.fromkeys((0, 1), Level.REGULAR))
    assert deal.results()[0].points == 80


def test_wrong_show_has_two_false_groups_and_each_is_mended():
    start = after("wrong-show", 0)
    groups = read_groups(guides()["wrong-show"].grouping)
    assert sorted(chain.from_iterable(groups)) == sorted(start.hands[0])
    assert [problem.code for problem in check(groups, start.wild).problems] == [
        "repeat_in_set",
        "round_the_corner",
    ]
    hasty = after("wrong-show", 1)
    hasty.play(Move.from_code("declare 2S"))
    assert hasty.results()[0] == ("wrong_show", 80)
    assert after("wrong-show").winner == 0
