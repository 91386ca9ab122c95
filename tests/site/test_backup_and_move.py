"""Backing up, moving to PostgreSQL and sharing it between servers, as docs/deployment.md describes."""

import os
import re
import secrets
import subprocess

import pytest
import requests

from tests.practice.visitor import Visitor
from tests.server import CHECKOUT, Site

needs_services = pytest.mark.skipif(
    not (os.environ.get("DATABASE_URL") and os.environ.get("CACHE_URL")),
    reason="needs PostgreSQL and Redis, named by DATABASE_URL and CACHE_URL",
)
pytestmark = pytest.mark.slow


def manage(site, *arguments):
    done = site.run("manage", *arguments)
    assert done.returncode == 0, done.stderr


def learner_on(site):
    """A guest with a finished deal, and another under way."""
    return Visitor(requests.Session(), site.url).play_deal().start("/practice/guided/jokers/").step()


def assert_carries_on(learner, site):
    hand, learner.site_url = learner.cards, site.url
    assert learner.get(learner.path).cards == hand
    learner.finish().play_deal()
    assert len(learner.client.get(f"{site.url}/account/download/").json()["practice"]["deals"]) == 3


def test_a_backup_of_a_running_site_restores(tmp_path, prepared):
    with Site(tmp_path / "old", like=prepared) as old:
        learner = learner_on(old)
        manage(old, "backup", tmp_path / "backup")
    (tmp_path / "new").mkdir()
    restore = re.search(r"^mkdir .*?(?= +#|$)", (CHECKOUT / "docs/deployment.md").read_text(), re.M)[0]
    restore = restore.replace("/backups/monday", "backup").replace("/srv/restored", "new/data")
    subprocess.run(restore, shell=True, cwd=tmp_path, check=True)
    assert subprocess.run(restore, shell=True, cwd=tmp_path, capture_output=True).returncode != 0
    with Site(tmp_path / "new", like=prepared) as new:
        assert_carries_on(learner, new)


@pytest.mark.parametrize("files", [None, [], ["rummysite.sqlite3"]])
def test_a_mistyped_data_folder_is_not_backed_up(tmp_path, files):
    if files is not None:
        (tmp_path / "data").mkdir()
    for name in files or []:
        (tmp_path / "data" / name).touch()
    done = Site(tmp_path).run("manage", "backup", tmp_path / "backup")
    assert (done.returncode, done.stdout) == (1, "")
    assert "Check RUMMYSITE_DATA_DIR" in done.stderr
    assert not (tmp_path / "backup").exists()
    assert (tmp_path / "data").exists() == (files is not None)
    assert (tmp_path / "data" / "rummysite.sqlite3").exists() == bool(files)


def test_a_failed_backup_leaves_nothing_in_the_way(site, tmp_path):
    short_of_room = Site(site.folder, ["prlimit", "--fsize=40000", *site.command])
    done = short_of_room.run("manage", "backup", tmp_path / "backup")
    assert done.returncode == 1
    assert "Nothing was backed up" in done.stderr
    assert not list(tmp_path.iterdir())
    manage(site, "backup", tmp_path / "backup")
    assert {path.stat().st_mode & 0o777 for path in (tmp_path / "backup").iterdir()} == {0o600}


def test_a_backup_copied_one_level_too_deep_starts_no_empty_site(site, tmp_path):
    manage(site, "backup", tmp_path / "data" / "monday")
    restored = Site(tmp_path)
    done = restored.run("serve", "--port", restored.port)
    assert done.returncode == 1
    assert f"there is a backup in {tmp_path / 'data' / 'monday'}" in done.stderr


@needs_services
def test_moving_to_postgresql_and_restoring_it(tmp_path, new_database, prepared):
    with Site(tmp_path, like=prepared) as old:
        learner = learner_on(old)
    first, second = new_database(), new_database()
    manage(
        old,
        "dumpdata",
        "--natural-foreign",
        "-e",
        "contenttypes",
        "-e",
        "auth.permission",
        "-o",
        "site.jsonl",
        "--format",
        "jsonl",
    )
    moved = Site(tmp_path, DATABASE_URL=first)
    manage(moved, "migrate")
    manage(moved, "loaddata", "site.jsonl")
    subprocess.run(["pg_dump", "-Fc", "-f", tmp_path / "site.dump", first], check=True)
    subprocess.run(["pg_restore", "-d", second, tmp_path / "site.dump"], check=True)
    with Site(tmp_path, DATABASE_URL=second) as restored:
        assert_carries_on(learner, restored)


@needs_services
def test_two_servers_take_turns_and_share_one_limit(tmp_path, new_database, prepared):
    shared = {
        "like": prepared,
        "DATABASE_URL": new_database(),
        "CACHE_URL": os.environ["CACHE_URL"],
        "RUMMYSITE_SECRET_KEY": secrets.token_urlsafe(50),
        "RUMMYSITE_API_RATE": "6/hour",
    }
    with Site(tmp_path / "one", **shared) as one, Site(tmp_path / "two", **shared) as two:
        learner = Visitor(requests.Session(), one.url).start("/practice/guided/first-win/")
        while not learner.over:
            learner.site_url = two.url if learner.site_url == one.url else one.url
            learner.step()
        replies = [
            requests.post(f"{site.url}/api/v1/score", json={"outcome": "won"}) for site in [one, two] * 4
        ]
    assert [reply.status_code for reply in replies] == [200] * 6 + [429] * 2
    assert int(replies[-1].headers["Retry-After"]) > 0
