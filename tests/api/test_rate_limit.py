import time
from itertools import count

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import RequestFactory

from game.api.throttle import job, read_rate
from tests.api.calls import SCORE, post, refusal

BATCH = {"hands": [SCORE] * 1000}


@pytest.fixture(autouse=True, params=[1, 2], ids=["in the cache", "shared by workers"])
def workers(request, settings, tmp_path):
    if request.param > 1:
        backend = "rummysite.accounts.file_cache.LockedFileCache"
        settings.CACHES = {"default": {"BACKEND": backend, "LOCATION": tmp_path}}


def statuses(times, name="score", body=SCORE, **more):
    return [post(name, body, **more).status_code for _ in range(times)]


def test_the_limit_and_its_end(settings, monkeypatch):
    if "redis" in settings.CACHES["default"]["BACKEND"]:
        # The clock that this test moves is not Redis's.
        settings.CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}
    settings.API_RATE = "3/min"
    assert statuses(3) == [200] * 3
    reply = post("score", SCORE)
    assert refusal(reply, 429)["code"] == "throttled"
    assert 0 < int(reply["Retry-After"]) <= 60
    later = time.time() + int(reply["Retry-After"])
    monkeypatch.setattr(time, "time", lambda: later)
    assert statuses(4) == [200, 200, 200, 429]


def test_off(settings):
    settings.API_RATE = "off"
    assert statuses(3, "score/batch", BATCH) == [200] * 3


@pytest.mark.parametrize(("name", "body", "fit"), [("score/batch", BATCH, 2), ("advice", SCORE, 50)])
def test_work_is_counted(settings, name, body, fit):
    settings.API_RATE = "250/min"
    assert statuses(fit + 1, name, body) == [200] * fit + [429]


def test_the_largest_batch_fits_a_small_limit_once(settings):
    settings.API_RATE = "5/min"
    assert statuses(1, "score/batch", BATCH) + statuses(1) == [200, 429]


def test_refused_work_is_not_counted(settings):
    settings.API_RATE = "3/min"
    assert statuses(1) + statuses(3, "advice") + statuses(3) == [200, 429, 429, 429, 200, 200, 429]


def test_costly_requests_are_charged_for_their_cpu_time(settings, monkeypatch):
    settings.API_RATE = "3000/min"
    monkeypatch.setattr(time, "thread_time", count(step=2.5).__next__)
    assert statuses(4) == [200, 200, 200, 429]
    assert statuses(1, REMOTE_ADDR="192.0.2.9") == [200]


def test_cpu_time_that_the_units_cover_is_not_charged_again(settings, monkeypatch):
    settings.API_RATE = "3000/min"
    monkeypatch.setattr(time, "thread_time", count(step=0.5).__next__)
    assert statuses(15, "score/batch", {"hands": [{"outcome": "won"}] * 1000}) == [200] * 15


def test_a_forged_address_gains_nothing(settings):
    settings.API_RATE = "1/min"
    assert statuses(1) + statuses(1, headers={"X-Forwarded-For": "192.0.2.9"}) == [200, 429]
    assert statuses(1, REMOTE_ADDR="192.0.2.9") == [200]


def test_long_jobs_leave_room_for_others(settings):
    settings.API_RATE = "210/min"
    request = RequestFactory().post("/")
    with job(request, 100), job(request, 100):
        reply = post("score/batch", BATCH)
        assert (reply.status_code, reply["Retry-After"]) == (429, "1")
        assert statuses(1) + statuses(1, "score/batch", BATCH, REMOTE_ADDR="192.0.2.9") == [200, 200]
    assert statuses(1, "score/batch", BATCH) == [200]


@pytest.mark.parametrize("text", ["600", "0/min", "ten/min", "600/month", ""])
def test_a_mistyped_limit_is_refused(text):
    with pytest.raises(ImproperlyConfigured, match="600/min"):
        read_rate(text)
