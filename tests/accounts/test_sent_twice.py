import re

import pytest

from rummysite.accounts.models import MAX_TOKENS, Token, User
from tests.accounts.browsers import NEW_PASSWORD, PASSWORD, browser, fill, send_twice, signed_in, submit
from tutorials.course.models import SolvedStep

pytestmark = pytest.mark.django_db


@pytest.fixture(params=[True, False], ids=["first reply seen", "first reply lost"])
def seen(request):
    return request.param


def secret_in(reply):
    return re.search(r"ps_[\w-]+", reply.text)[0]


@pytest.mark.parametrize("way", ["sign-up", "sign-in"])
def test_signing_up_or_in_keeps_the_guests_work(owner, seen, way):
    if way == "sign-in":
        User.objects.create_user("Asha", password=PASSWORD)
    SolvedStep.objects.create(user=owner.user, lesson="sets", step=1)
    client, path = browser(), f"/account/{way}/"
    client.cookies = owner.cookies
    reply = send_twice(client, path, fill(client, path, username="Asha", password=PASSWORD), seen)
    assert reply.request["PATH_INFO"] == "/progress/"
    assert reply.wsgi_request.user == User.objects.get() == SolvedStep.objects.get().user


def test_a_classmate_with_the_same_name_and_password_is_somebody_else():
    submit(browser(), "/account/sign-up/", username="Asha", password=PASSWORD)
    reply = submit(browser(), "/account/sign-up/", username="Asha", password=PASSWORD)
    assert "Somebody has that name" in reply.text
    assert reply.wsgi_request.user.is_anonymous


def test_the_same_form_with_another_password_signs_nobody_in():
    client = browser()
    form = fill(client, "/account/sign-up/", username="Asha", password=PASSWORD)
    other = browser()
    other.cookies["csrftoken"] = client.cookies["csrftoken"].value
    client.post("/account/sign-up/", form)
    assert (
        "Somebody has that name" in other.post("/account/sign-up/", form | {"password": "a guess at it"}).text
    )


def test_changing_the_password(account, seen):
    client = signed_in()
    old_cookie = client.cookies["sessionid"].value
    form = fill(client, "/account/password/", old_password=PASSWORD, **NEW_PASSWORD)
    page = send_twice(client, "/account/password/", form, seen).text
    assert "Your password is changed" in page
    assert "Signed in as" in page
    assert client.cookies["sessionid"].value != old_cookie


def test_asking_for_a_reset_and_using_its_link(account, mail, seen):
    client = browser()
    reply = send_twice(client, "/account/reset/", fill(client, "/account/reset/", email=account.email), seen)
    assert "we have sent a link" in reply.text
    [message] = mail
    path = client.get(re.search(r"http://testserver(\S+)", message.body)[1]).url
    form = fill(client, path, **NEW_PASSWORD)
    assert "Your password is changed" in send_twice(client, path, form, seen).text
    assert "has been used" in client.post(path, form | {"new_password1": "another new one"}).text


def test_making_a_token_shows_the_same_one(account):
    client = signed_in()
    form = fill(client, "/account/tokens/", name="phone")
    first, second = (secret_in(client.post("/account/tokens/", form)) for _ in range(2))
    assert first == second
    assert Token.objects.for_secret(first.encode()) == Token.objects.get()
    assert secret_in(submit(client, "/account/tokens/", name="phone")) != first


def test_an_old_form_cannot_bring_back_a_revoked_token(account):
    client = signed_in()
    form = fill(client, "/account/tokens/", name="phone")
    revoked = secret_in(client.post("/account/tokens/", form))
    Token.objects.all().delete()
    client.post("/account/tokens/", form)
    assert Token.objects.for_secret(revoked.encode()) is None


def test_the_last_token_that_fits(account):
    for _ in range(MAX_TOKENS - 1):
        Token.objects.issue(account, "old")
    client = signed_in()
    assert secret_in(send_twice(client, "/account/tokens/", fill(client, "/account/tokens/", name="x"), True))
    assert "Delete one first" in submit(client, "/account/tokens/", name="y").text
    assert Token.objects.count() == MAX_TOKENS


@pytest.mark.parametrize(
    ("path", "typed", "said"),
    [
        ("/account/tokens/{}/revoke/", {}, "token is deleted"),
        ("/account/email/", {"email": "new@example.org", "password": PASSWORD}, "Saved."),
        ("/account/delete/", {"password": PASSWORD}, "Nothing is saved for you"),
        ("/account/sign-out/", {}, "Pure Sequence"),
    ],
)
def test_the_other_forms(account, seen, path, typed, said):
    Token.objects.issue(account, "phone")
    client = signed_in()
    reply = send_twice(client, path.format(Token.objects.get().pk), fill(client, "/account/", **typed), seen)
    assert reply.status_code == 200
    assert said in reply.text
    assert "this device is signed out" not in reply.text


def test_a_form_in_another_tab_outlives_signing_in(account):
    client = browser()
    form = fill(client, "/practice/")
    submit(client, "/account/sign-in/", username="learner", password=PASSWORD)
    assert client.post("/practice/", form).status_code != 403
    assert client.post("/practice/", form, headers={"Origin": "http://example.org"}).status_code == 403
