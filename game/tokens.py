"""The names in links that nobody can guess."""

from django.utils.crypto import get_random_string

TOKEN_LENGTH = 16
"""Letters and digits: 95 bits."""


def new_token() -> str:
    return get_random_string(TOKEN_LENGTH)
