"""A learner's pages after 10,000 attempts and 1,000 deals, beside a newcomer's.

python -m tests.benchmarks.learner
"""

import os
import time
from statistics import mean

import django

ROUNDS = 200


def cpu_milliseconds(requests):
    """The mean of each request, taken in turn round after round so that a busy moment slows all alike."""
    times = [[] for _ in requests]
    for _ in range(ROUNDS):
        for request, taken in zip(requests, times, strict=True):
            start = time.process_time()
            assert request().status_code == 200
            taken.append(1000 * (time.process_time() - start))
    # The first rounds fill the caches.
    return [mean(taken[ROUNDS // 10 :]) for taken in times]


def compare():
    from functools import partial

    from rummysite.accounts.models import User
    from tests.conftest import client_for
    from tests.progress.veteran import PAGES, make_veteran

    newcomer = client_for(User.objects.create_guest("UTC"))
    veteran = client_for(make_veteran(User.objects.create_guest("UTC")))
    print(f"{'CPU ms':22}{'new':>7}{'veteran':>9}{'ratio':>7}")
    for path in PAGES:
        new, old = cpu_milliseconds([partial(newcomer.get, path), partial(veteran.get, path)])
        print(f"{path:22}{new:7.2f}{old:9.2f}{old / new:7.2f}")


def main():
    from django.test.utils import override_settings, setup_databases, teardown_databases

    databases = setup_databases(verbosity=0, interactive=False)
    try:
        with override_settings(ALLOWED_HOSTS=["testserver"], API_RATE="off"):
            compare()
    finally:
        teardown_databases(databases, verbosity=0)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    main()
