from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command

from rummysite.accounts.models import User, utc_today

BATCH = 200


class Command(BaseCommand):
    help = "Delete guests who have not been seen for a year, with their work, and expired sessions."

    def handle(self, *args: Any, **options: Any) -> None:
        # By then the guest's cookie has expired, so nobody can reach these rows.
        cutoff = utc_today() - timedelta(seconds=settings.SESSION_COOKIE_AGE)
        stale = User.objects.filter(is_guest=True, last_seen__lt=cutoff)
        count = 0
        # In batches, so that a running site never waits long for the database.
        while batch := list(stale.values_list("pk", flat=True)[:BATCH]):
            stale.filter(pk__in=batch).delete()
            count += len(batch)
        call_command("clearsessions")
        self.stdout.write(f"Guests cleared: {count}")
