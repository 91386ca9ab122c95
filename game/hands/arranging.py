"""A hand whose cards can be moved between groups. static/js/arrange.js brings it to life."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from game.engine.cards import Card, Wild
from game.engine.melds import Group, judge_group
from game.engine.notation import write_groups
from game.engine.rules import STANDARD, Rules
from game.templatetags.cards import each_card_html
from game.wording.hands import group_label, group_tone


def arrange_html(
    groups: Iterable[Group | Sequence[Card]],
    wild: Wild,
    rules: Rules = STANDARD,
    *,
    name: str = "hand",
    marks: Mapping[Card, str] | None = None,
    judged: bool = True,
) -> SafeString:
    """The `<arrange-hand id=name>` element, with its grouping in a hidden input called `name`.

    Plain lists of cards are judged here. `marks` puts a word ("new") above the last copy of a card.
    With `judged` off the groups are only numbered, so as not to give an exercise away.
    """
    laid = [
        group if isinstance(group, Group) else judge_group(group, wild, rules) for group in groups if group
    ]
    jokers = rules.jokers(wild)
    words = _words(get_language())
    copies = Counter(card for group in laid for card in group.cards)
    drawn: Counter[Card] = Counter()
    parts = []
    for number, group in enumerate(laid, 1):
        buttons = []
        faces = each_card_html(group.cards, jokers, group.reads_as if judged else None)
        for card, face in zip(group.cards, faces, strict=True):
            drawn[card] += 1
            marked = marks and card in marks and drawn[card] == copies[card]
            mark = f"<mark>{escape(marks[card])}</mark>" if marks and marked else ""
            buttons.append(
                f'<button type="button" id="{name}-{card}-{drawn[card]}" data-card="{card}" '
                f'aria-pressed="false">{face}{mark}</button>'
            )
        title = words["group"] % {"number": number}
        tone, label = (group_tone(group), escape(group_label(group))) if judged else ("loose", title)
        parts.append(
            f'<div class="group {tone}" role="group" aria-label="{title}">'
            f'<span class="cards">{"".join(buttons)}</span>'
            f'<button type="button" class="verdict" id="{name}-group-{number}" '
            f'aria-describedby="{name}-label-help">{label}</button></div>'
        )
    return mark_safe(
        f'<arrange-hand id="{name}" data-words="{words["script"]}">'
        f'<input type="hidden" name="{name}" value="{write_groups(group.cards for group in laid)}">'
        f'<div class="hand" role="group" aria-label="{words["hand"]}" aria-describedby="{name}-help">'
        f'{"".join(parts)}<div class="new-group needs-js">'
        f'<button type="button" id="{name}-new-group">{words["new_group"]}</button></div></div>'
        f'<span hidden id="{name}-help">{words["help"]}</span>'
        f'<span hidden id="{name}-label-help">{words["label_help"]}</span></arrange-hand>'
    )


@cache
def _words(language: str) -> dict[str, str]:
    """The element's constant text, escaped."""
    group = _("Group %(number)s")
    script = {
        "group": group,
        "moved": _("%(cards)s moved to group %(number)s."),
        "selectFirst": _("Tap the cards to move first, then tap where they go."),
    }
    words = {
        "script": json.dumps(script),
        "group": group,
        "hand": _("Your hand"),
        "new_group": _("New group"),
        "help": _(
            "Select cards, then choose a group’s label or New group. "
            "Arrow keys go from card to card; with Shift they move the card."
        ),
        "label_help": _("Moves the selected cards here. With none selected, selects this group."),
    }
    return {key: escape(text) for key, text in words.items()}
