"""A session names the backend that signed it in, and Django ignores one whose backend is gone."""

from typing import Any

from django.contrib.sessions.backends.db import SessionStore
from django.core import signing
from django.core.management import CommandError
from django.db import migrations
from django.utils import timezone

OLD = "rummysite.accounts.lookups.Backend"
NEW = "django.contrib.auth.backends.ModelBackend"
# The salt ends in the name of the store's class, which was `SessionStore` in release 0.1.0 too.
SALT = "django.contrib.sessions.SessionStore"
BATCH = 500
WRONG_KEY = (
    "The secret key opens none of the stored sessions, so going on would part every guest from their work. "
    "Use the site's own RUMMYSITE_SECRET_KEY or data folder. If that key is lost, first run: "
    'rummysite manage shell -c "Session.objects.all().delete()"'
)


def rename_backend(apps: Any, schema_editor: Any, old: str = OLD, new: str = NEW) -> None:
    sessions = apps.get_model("sessions", "Session").objects.using(schema_editor.connection.alias)
    live = sessions.filter(expire_date__gt=timezone.now()).order_by("pk")
    last, opened = "", 0
    while batch := list(live.filter(pk__gt=last)[:BATCH]):
        for session in batch:
            try:
                data = signing.loads(session.session_data, salt=SALT)
            except signing.BadSignature:
                continue
            opened += 1
            if data.get("_auth_user_backend") == old:
                session.session_data = SessionStore().encode(data | {"_auth_user_backend": new})
        sessions.bulk_update(batch, ["session_data"])
        last = batch[-1].pk
    if last and not opened:
        raise CommandError(WRONG_KEY)


def restore_backend(apps: Any, schema_editor: Any) -> None:
    rename_backend(apps, schema_editor, NEW, OLD)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial"), ("sessions", "0001_initial")]
    operations = [migrations.RunPython(rename_backend, restore_backend)]
