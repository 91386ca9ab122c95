"""The pause after wrong passwords."""

from typing import Any

from axes.handlers.database import AxesDatabaseHandler
from django.http import HttpRequest

from rummysite.accounts.models import User


class LockoutHandler(AxesDatabaseHandler):
    def user_logged_in(self, sender: Any, request: HttpRequest, user: User, **kwargs: Any) -> None:
        """A guest has no password, and so no wrong tries to forget."""
        if not user.is_guest:
            super().user_logged_in(sender, request, user, **kwargs)  # type: ignore[no-untyped-call]
