from typing import Any

from django.contrib.auth.management.commands import changepassword

from rummysite.accounts.models import User, fold


class Command(changepassword.Command):
    """Django's command, finding the name as signing in does: whatever its case."""

    def handle(self, *args: Any, **options: Any) -> Any:
        users = User.objects.using(options["database"])
        if user := users.filter(folded_name=fold(options["username"] or "")).first():
            options["username"] = user.username
        return super().handle(*args, **options)
