from datetime import timedelta

import pytest

from rummysite.accounts.models import Token
from tests.exercises.learners import DAY, answer
from tutorials.progress.api import DAYS_A_PAGE

PROGRESS = "/api/v1/me/progress"


def bearer(user):
    return {"Authorization": f"Bearer {Token.objects.issue(user, 'test')}"}


def test_a_token_reads_its_own_learner_only(client, owner, outsider):
    answer(outsider.user)
    mine = client.get(PROGRESS, headers=bearer(outsider.user)).json()
    naming = {"skill": "name_group", "name": "Name this group", "mastery": 6, "level": 1}
    assert mine["skills"][0] == naming | {"attempts": 1, "right": 1}
    assert mine["days"] == [{"date": str(DAY), "attempts": 1, "right": 1, "deal_accuracy": None}]
    assert (mine["streak"]["best"], mine["lessons"][0]["done"], mine["next"]) == (1, False, None)
    assert client.get(f"{PROGRESS}/", headers=bearer(owner.user)).json()["days"] == []


def test_a_cookie_or_a_revoked_token_is_not_enough(outsider):
    headers = bearer(outsider.user)
    Token.objects.all().delete()
    assert [outsider.get(PROGRESS, headers=sent).status_code for sent in ({}, headers)] == [401, 401]


def test_days_are_paged(client, outsider):
    dates = [DAY - timedelta(days=back) for back in range(DAYS_A_PAGE + 3)]
    for day in reversed(dates):
        answer(outsider.user, day=day)
    headers = bearer(outsider.user)
    first = client.get(PROGRESS, headers=headers).json()
    second = client.get(first["next"], headers=headers).json()
    assert [day["date"] for day in first["days"] + second["days"]] == list(map(str, dates))
    assert second["next"] is None


@pytest.mark.parametrize("query", ["before=soon", "before=%00", "before=99999-01-01", "page=2"])
def test_a_bad_query_is_refused(client, outsider, query):
    assert client.get(f"{PROGRESS}?{query}", headers=bearer(outsider.user)).status_code == 400
