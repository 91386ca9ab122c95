"""Sending the account forms as a browser does, with their CSRF tokens and hidden fields."""

import re
from copy import deepcopy
from html import unescape

from django.test import Client

PASSWORD = "two packs, one joker"
NEW_PASSWORD = {"new_password1": "a run of three hearts", "new_password2": "a run of three hearts"}


def browser():
    return Client(enforce_csrf_checks=True)


def fill(client, path, **typed):
    """What the page's form would send."""
    hidden = re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', client.get(path).text)
    return {name: unescape(value) for name, value in hidden} | typed


def submit(client, path, **typed):
    return client.post(path, fill(client, path, **typed), follow=True)


def signed_in(name="learner", password=PASSWORD):
    client = browser()
    submit(client, "/account/sign-in/", username=name, password=password)
    return client


def send_twice(client, path, form, first_reply_seen):
    """The second reply. A browser often drops the first one, and its cookies with it."""
    cookies = deepcopy(client.cookies)
    client.post(path, form)
    if not first_reply_seen:
        client.cookies = cookies
    return client.post(path, form, follow=True)
