"""Every code that an API error can carry, with what it means. The schema lists them."""

from game.engine.errors import gettext_noop

ERROR_CODES = {
    # The request as a whole
    "invalid_json": gettext_noop("The body is empty, or is not JSON in UTF-8."),
    "too_deep": gettext_noop("The JSON is nested too deeply."),
    "body_too_large": gettext_noop("The body is over the size limit (413)."),
    "unsupported_media_type": gettext_noop("The Content-Type is not application/json (415)."),
    "not_found": gettext_noop("There is no such endpoint or page of results (404)."),
    "method_not_allowed": gettext_noop("The endpoint does not take this method (405)."),
    "not_authenticated": gettext_noop("The endpoint needs a token (401)."),
    "authentication_failed": gettext_noop("The token is unknown or revoked (401)."),
    "permission_denied": gettext_noop("The token does not allow this (403)."),
    "throttled": gettext_noop("The client has passed the rate limit; see Retry-After (429)."),
    # One field
    "required": gettext_noop("A field is missing."),
    "unknown_field": gettext_noop("There is no field of this name."),
    "wrong_type": gettext_noop("The value is of the wrong JSON type."),
    "null": gettext_noop("The value may not be null."),
    "invalid": gettext_noop("The value is not one that the field takes."),
    "invalid_choice": gettext_noop("The value is not one of the choices."),
    "min_value": gettext_noop("The number is too small."),
    "max_value": gettext_noop("The number is too large."),
    "min_length": gettext_noop("The list or text is too short."),
    "max_length": gettext_noop("The list or text is too long."),
    "blank": gettext_noop("The text may not be blank."),
    "empty": gettext_noop("The list may not be empty."),
    "null_characters_not_allowed": gettext_noop("The text holds a NUL character."),
    # Typed cards
    "unknown_card": gettext_noop("A piece of the text is no card."),
    "missing_suit": gettext_noop("A rank has no suit."),
    "missing_rank": gettext_noop("A suit has no rank."),
    "ambiguous_text": gettext_noop("The text could mean two different hands."),
    "wild_in_cards": gettext_noop("A remark about the wild is unclear, or is in a field that takes none."),
    "wild_conflict": gettext_noop("The text states one wild, and `wild` or the text itself another."),
    "not_one_card": gettext_noop("An item that should be one card is none, or several."),
    "text_too_long": gettext_noop("The text is over the length limit."),
    "missing_wild": gettext_noop("The wild is blank."),
    "unknown_wild": gettext_noop("The wild is not a rank, a card or “none”."),
    # Rules
    "unknown_preset": gettext_noop("There is no preset of this name."),
    "unknown_rule": gettext_noop("There is no house rule of this name."),
    "bad_rule_value": gettext_noop("The house rule does not take this value."),
    # The game
    "wrong_card_count": gettext_noop("There are too many or too few cards."),
    "too_many_copies": gettext_noop("There are more copies of a card than the packs hold."),
    "cut_card_needed": gettext_noop("21-card rummy needs the cut card, not just its rank."),
    "thirteen_cards_only": gettext_noop("This is worked out for 13-card rummy only."),
    "bad_player_count": gettext_noop("There are too many or too few players."),
    "too_few_packs": gettext_noop("So many players need more packs."),
    "impossible_view": gettext_noop("No deal could look like this."),
    # A match
    "blank_name": gettext_noop("A player's name has nothing visible in it."),
    "name_too_long": gettext_noop("A player's name is over the length limit."),
    "same_name": gettext_noop("Two players have the same name."),
    "unknown_player": gettext_noop("The number is not that of a player."),
    "wrong_result_count": gettext_noop("A deal does not have one entry for each player."),
    "missing_result": gettext_noop("A player who is still in has no result."),
    "player_out": gettext_noop("A player who is out has a result."),
    "match_over": gettext_noop("A deal comes after the match was won."),
    "no_winner": gettext_noop("A deal has no winner."),
    "two_winners": gettext_noop("A deal has more than one winner."),
    "missing_points": gettext_noop("A lost hand has no points."),
    "wrong_points": gettext_noop("The points are not those that the outcome scores."),
    "over_the_cap": gettext_noop("The points are more than a hand can cost."),
    "impossible_points": gettext_noop("No hand costs this many points."),
    "wrong_show_blocked": gettext_noop("These rules refuse a wrong show, so it cannot be a result."),
    "wrong_show_ends_deal": gettext_noop(
        "Under these rules a wrong show ends the deal, and the others score 0."
    ),
    "cannot_rejoin": gettext_noop("The rules do not let this player rejoin now."),
}
