import pytest

from rummysite.accounts.models import User
from tests.accounts.browsers import NEW_PASSWORD, PASSWORD, fill, signed_in, submit

TOLD = "you are signed out here"


@pytest.fixture
def phone(account):
    """A device with a deal and a form open, whose password is then changed on another."""
    client = signed_in()
    client.form = fill(client, "/practice/")
    client.table = client.post("/practice/", client.form).url
    submit(signed_in(), "/account/password/", old_password=PASSWORD, **NEW_PASSWORD)
    return client


def test_it_is_told_until_it_signs_in(phone):
    assert TOLD in phone.get("/progress/").text
    assert TOLD in phone.get("/rules/").text
    reply = submit(phone, "/account/sign-in/", username="learner", password=NEW_PASSWORD["new_password1"])
    assert TOLD not in reply.text + phone.get("/rules/").text


def test_it_saves_nothing_as_a_new_guest(phone):
    reply = phone.post("/practice/", phone.form, headers={"Referer": "http://testserver/practice/"})
    assert reply.url == "/account/sign-in/?next=/practice/"
    assert TOLD in phone.get(reply.url).text
    reply = phone.post("/drills/mixed/", phone.form, headers={"HX-Request": "true"})
    assert reply["HX-Redirect"].startswith("/account/sign-in/")
    assert User.objects.count() == 1


def test_its_own_deal_asks_it_to_sign_in(phone):
    assert phone.get(phone.table).url == f"/account/sign-in/?next={phone.table}"
    assert phone.get("/no-such-page/").status_code == 404


def test_it_may_choose_to_be_a_guest(phone):
    assert TOLD not in phone.post("/account/sign-out/", phone.form, follow=True).text
    phone.post("/practice/", phone.form)
    phone.post("/account/sign-out/", phone.form)
    assert phone.get("/account/").wsgi_request.user.is_guest
