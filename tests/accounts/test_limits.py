import errno
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from django.core.cache.backends.base import BaseCache

from rummysite.accounts import counts, forms, views
from rummysite.accounts.limits import Limit, TooOften, at_once, counts_are_shared
from tests.accounts.browsers import PASSWORD, browser, signed_in, submit

THREE = Limit("three", 3, 60)


class FullDisk(BaseCache):
    calls = 0

    def __init__(self, location, params):
        super().__init__(params)

    def get(self, *args, **kwargs):
        FullDisk.calls += 1
        raise OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture
def files(settings, tmp_path):
    backend = "rummysite.accounts.file_cache.LockedFileCache"
    settings.CACHES = {"default": {"BACKEND": backend, "LOCATION": tmp_path}}
    return tmp_path


def fits(limit, client="somebody"):
    try:
        limit.spend(client)
    except TooOften:
        return False
    return True


def test_workers_that_share_files_let_exactly_the_limit_through(files):
    with ThreadPoolExecutor(8) as workers:
        assert sum(workers.map(fits, [Limit("many", 150, 60)] * 200)) == 150


@pytest.mark.parametrize("damage", [b"", b"not a count" * 50, b"\x80\x05G"])
def test_a_damaged_file_starts_a_new_count(files, damage):
    THREE.spend("somebody", 3)
    [file] = files.iterdir()
    file.write_bytes(damage)
    assert [fits(THREE) for _ in range(4)] == [True, True, True, False]
    assert counts_are_shared()


def test_a_worker_counts_alone_while_the_cache_fails(settings, monkeypatch):
    working, FullDisk.calls = settings.CACHES, 0
    monkeypatch.setattr(counts, "_retry_at", 0)
    settings.CACHES = {"default": {"BACKEND": f"{__name__}.FullDisk"}}
    assert [fits(THREE, "alone") for _ in range(4)] == [True, True, True, False]
    assert not counts_are_shared()
    assert FullDisk.calls == 1
    settings.CACHES, counts._retry_at = working, 0
    assert counts_are_shared()


def test_checking_counts_nothing():
    for _ in range(3):
        THREE.check("somebody")
        THREE.check("somebody")
        THREE.add("somebody")
    with pytest.raises(TooOften):
        THREE.check("somebody")
    THREE.check("somebody else")


@pytest.mark.parametrize("path", ["/check/", "/points/", "/account/download/"])
def test_costly_pages_are_limited_by_cpu_time(owner, slow_cpu, settings, path):
    assert owner.get(path).status_code == 200
    refused = owner.get(path)
    assert (refused.status_code, refused["Content-Type"]) == (429, "text/html; charset=utf-8")
    assert 0 < int(refused["Retry-After"]) <= 10
    assert owner.get("/account/").status_code == 200
    assert owner.get(path, REMOTE_ADDR="192.0.2.9").status_code == 200
    settings.API_RATE = "off"
    assert owner.get(path).status_code == 200


def test_few_downloads_run_at_once(owner):
    with at_once("download", views.DOWNLOADS_AT_ONCE), at_once("download", views.DOWNLOADS_AT_ONCE):
        assert owner.get("/account/download/").status_code == 429
    assert owner.get("/account/download/").status_code == 200


def test_a_job_may_wait_for_its_turn():
    def job():
        with at_once("job", 1, wait_seconds=60):
            return "done"

    with ThreadPoolExecutor(1) as thread:
        with at_once("job", 1):
            waiting = thread.submit(job)
            assert not wait([waiting], 0.05).done
        assert waiting.result() == "done"


@pytest.mark.slow
def test_a_class_behind_one_address_signs_up(client, db):
    for number in range(300):
        client.cookies.clear()
        form = {"username": f"pupil {number}", "password": PASSWORD}
        assert client.post("/account/sign-up/", form).status_code == 302


def test_only_wrong_sign_ins_count_against_an_address(account, monkeypatch):
    monkeypatch.setattr(forms, "WRONG_SIGN_INS", THREE)
    tries = [("learner", PASSWORD)] * 4 + [(name, "wrong") for name in "abcd"]
    replies = [submit(browser(), "/account/sign-in/", username=name, password=word) for name, word in tries]
    assert [reply.status_code for reply in replies] == [200] * 7 + [429]


def test_an_open_session_cannot_guess_its_password_without_end(account):
    client = signed_in()
    replies = [submit(client, "/account/email/", password="wrong") for _ in range(11)]
    assert [reply.status_code for reply in replies] == [200] * 10 + [429]
