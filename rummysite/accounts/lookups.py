"""Finding a request's session and its learner.

Every signed-in page starts with these two queries, and building one costs more than running it.
"""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.db import connection
from django.utils import timezone

from rummysite.accounts.models import User


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        query = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"
        with connection.cursor() as cursor:
            cursor.execute(
                query, [self.session_key, connection.ops.adapt_datetimefield_value(timezone.now())]
            )
            row = cursor.fetchone()
        # Django's own way also forgets a key that is unknown.
        return self.decode(row[0]) if row else super().load()


class Backend(ModelBackend):
    def get_user(self, user_id: int) -> User | None:
        query = "SELECT * FROM accounts_user WHERE id = %s AND is_active"
        return next(iter(User.objects.raw(query, [user_id])), None)
