import pytest

from rummysite.accounts.lookups import Backend, SessionStore
from rummysite.accounts.models import User

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(("seconds_left", "kept"), [(60, True), (-1, False)])
def test_a_session_lasts_until_it_expires(seconds_left, kept):
    saved = SessionStore()
    saved["seats"] = 6
    saved.set_expiry(seconds_left)
    saved.save()
    found = SessionStore(saved.session_key)
    assert found.get("seats") == (6 if kept else None)
    assert found.session_key == (saved.session_key if kept else None)


def test_only_an_active_learner_is_found():
    guest = User.objects.create_guest("Asia/Kolkata")
    found = Backend().get_user(guest.pk)
    assert (found, found.date_joined, found.last_seen) == (guest, guest.date_joined, guest.last_seen)
    assert found.is_guest is True
    assert Backend().get_user(guest.pk + 1) is None
    User.objects.update(is_active=False)
    assert Backend().get_user(guest.pk) is None
