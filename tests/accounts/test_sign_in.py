import re
from datetime import timedelta
from smtplib import SMTPAuthenticationError, SMTPRecipientsRefused

import pytest
from axes.models import AccessAttempt
from django.contrib.auth.hashers import make_password
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from rummysite import settings as site_settings
from rummysite.accounts.models import User
from tests.accounts.browsers import NEW_PASSWORD, PASSWORD

pytestmark = pytest.mark.django_db


def sign_up(client, name="learner", password=PASSWORD, **more):
    return client.post("/account/sign-up/", {"username": name, "password": password, **more})


def sign_in(client, name="learner", password=PASSWORD, **headers):
    return client.post("/account/sign-in/", {"username": name, "password": password}, **headers)


@pytest.mark.parametrize("name", ["learner", "खिलाड़ी", "കളിക്കാരൻ", "Table Two", "a@example.org"])
def test_names_in_any_script_sign_up_and_in(client, name):
    assert sign_up(client, name).status_code == 302
    assert sign_in(Client(), f" {name.upper()} ").status_code == 302


@pytest.mark.parametrize(
    ("name", "password", "message"),
    [
        ("LEARNER", PASSWORD, "Somebody has that name"),
        ("guest:1", PASSWORD, "Use only letters"),
        ("<b>", PASSWORD, "Use only letters"),
        ("a\0b", PASSWORD, "Null characters"),
        ("x" * 41, PASSWORD, "at most 40"),
        ("other", "short", "too short"),
        ("other", "password", "Many people use"),
    ],
)
def test_a_bad_sign_up_says_why(client, account, name, password, message):
    assert message in sign_up(client, name, password).text
    assert User.objects.count() == 1


def test_signing_up_replaces_the_guest_and_its_cookie(owner):
    old_cookie = owner.cookies["sessionid"].value
    sign_up(owner)
    assert [user.username for user in User.objects.all()] == ["learner"]
    assert owner.cookies["sessionid"].value != old_cookie


def test_a_failed_sign_in_keeps_the_guest(owner, account):
    assert "password is wrong" in sign_in(owner, password="wrong").text
    assert "Download my data" in owner.get("/account/").text


def test_signing_in_over_another_account_leaves_it_alone(outsider, account):
    sign_in(outsider)
    assert User.objects.count() == 2


def test_wrong_passwords_pause_one_name_at_one_address(client, account, outsider):
    for number, name in enumerate(["learner", "Learner", "LEARNER", " learner", "learneR"]):
        sign_in(client, name, "wrong", HTTP_X_FORWARDED_FOR=f"192.0.2.{number}")
    assert sign_in(client).status_code == 429
    assert sign_in(Client(), "outsider", "a long way off").status_code == 302
    assert sign_in(Client(), REMOTE_ADDR="192.0.2.9").status_code == 302


def test_the_pause_ends(client, account):
    for _ in range(5):
        sign_in(client, password="wrong")
    AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=6))
    assert sign_in(client).status_code == 302


def test_one_client_cannot_hash_without_end(client, slow_cpu):
    assert sign_in(client).status_code == 200
    response = sign_in(client)
    assert response.status_code == 429
    assert 0 < int(response["Retry-After"]) <= 60


def test_next_stays_on_this_site(client, account):
    form = {"username": "learner", "password": PASSWORD, "next": "https://example.org/"}
    assert client.post("/account/sign-in/", form).url == "/progress/"


@pytest.mark.parametrize(("asked", "reached"), [("/learn/", "/learn/"), ("//example.org/", "/progress/")])
def test_signing_up_returns_to_the_page_that_asked(client, asked, reached):
    assert sign_up(client, next=asked).url == reached


def test_change_password_and_sign_out(client, account):
    sign_in(client)
    new = "a run of three hearts"
    client.post("/account/password/", {"old_password": PASSWORD, "new_password1": new, "new_password2": new})
    assert "Signed in as" in client.get("/account/").text
    client.post("/account/sign-out/")
    assert "You are a guest" in client.get("/account/").text
    assert sign_in(client, password=new).status_code == 302


def test_changing_the_address_needs_the_password(client, account):
    sign_in(client)
    client.post("/account/email/", {"email": "thief@example.org", "password": "wrong"})
    assert User.objects.get().email == "learner@example.org"
    client.post("/account/email/", {"email": "new@example.org", "password": PASSWORD})
    assert User.objects.get().email == "new@example.org"


def test_reset_says_when_there_is_no_mail(client, account, mailoutbox):
    assert "cannot send e-mail" in client.post("/account/reset/", {"email": account.email}).text
    assert mailoutbox == []


def test_reset_by_mail(client, account, mailoutbox, settings):
    settings.MAIL_CONFIGURED, settings.PUBLIC_URL = True, "https://rummy.example.org"
    client.post("/account/reset/", {"email": "Learner@example.org"})
    path = re.search(r"https://rummy\.example\.org(/\S+)", mailoutbox[0].body)[1]
    new = "a run of three hearts"
    client.post(client.get(path).url, {"new_password1": new, "new_password2": new})
    assert sign_in(client, password=new).status_code == 302
    assert "has been used" in Client().get(path).text


@pytest.mark.parametrize("error", [ConnectionRefusedError(), SMTPAuthenticationError(535, "no")])
@pytest.mark.parametrize("address", ["learner@example.org", "nobody@example.org"])
def test_a_reset_says_when_the_mail_server_is_down(client, account, mail, monkeypatch, error, address):
    def fail(*args):
        raise error

    with monkeypatch.context() as patch:
        patch.setattr("django.core.mail.backends.locmem.EmailBackend.open", fail)
        reply = client.post("/account/reset/", {"email": address}, follow=True)
    assert reply.status_code == 503
    assert "could not send" in reply.text
    assert "we have sent a link" not in reply.text
    client.post("/account/reset/", {"email": account.email})
    assert len(mail) == 1


def test_a_mail_that_fails_does_not_reveal_the_account(account, mail, monkeypatch, caplog):
    def fail(*args):
        raise SMTPRecipientsRefused({})

    def seen(address):
        reply = Client().post("/account/reset/", {"email": address}, follow=True)
        return reply.status_code, reply.redirect_chain, re.findall('class="notice.*', reply.text)

    monkeypatch.setattr("django.core.mail.backends.locmem.EmailBackend.send_messages", fail)
    assert seen(account.email) == seen("nobody@example.org")
    assert "could not be mailed" in caplog.text


@pytest.mark.parametrize("way", ["mail", "command"])
def test_a_new_password_ends_a_pause(client, account, mail, monkeypatch, way):
    new = NEW_PASSWORD["new_password1"]
    assert [sign_in(client, "Learner", "wrong").status_code for _ in range(5)][-1] == 429
    if way == "mail":
        client.post("/account/reset/", {"email": account.email})
        client.post(client.get(re.search(r"http://testserver(\S+)", mail[0].body)[1]).url, NEW_PASSWORD)
    else:
        monkeypatch.setattr("getpass.getpass", lambda prompt: new)
        call_command("changepassword", "LEARNER")
    assert sign_in(client, password=new).status_code == 302


def test_new_passwords_use_argon2_and_an_older_hash_keeps_its_devices(client, settings):
    settings.PASSWORD_HASHERS = [*site_settings.PASSWORD_HASHERS, *settings.PASSWORD_HASHERS]
    sign_up(Client(), "new")
    assert User.objects.get().password.startswith("argon2$argon2id$v=19$m=19456,t=2,p=1$")
    old = User.objects.create(username="learner", password=make_password(PASSWORD, hasher="md5"))
    client.force_login(old, "django.contrib.auth.backends.ModelBackend")
    assert sign_in(Client()).status_code == 302
    assert "Signed in as" in client.get("/account/").text
