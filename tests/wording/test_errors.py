import pytest

from game.engine import Rules, RummyError, check_copies, from_codes
from game.wording.errors import error_text
from game.wording.rules import HOUSE_RULE_WORDING


@pytest.mark.parametrize(
    ("refused", "name"),
    [
        (lambda: Rules.of(max_points=0), "max_points"),
        (lambda: Rules.of(large_sets=3), "large_sets"),
        (lambda: Rules.of(printed_jokers=5), "printed_jokers"),
        (lambda: check_copies(from_codes("JK JK JK")), "printed_jokers"),
        (lambda: check_copies(from_codes("KH KH KH")), "packs"),
    ],
)
def test_pages_give_a_rules_title_and_the_api_its_name(refused, name):
    with pytest.raises(RummyError) as refusal:
        refused()
    assert f"“{HOUSE_RULE_WORDING[name].title}”" in error_text(refusal.value)
    assert "_" not in error_text(refusal.value)
    assert name in error_text(refusal.value, code_names=True)
