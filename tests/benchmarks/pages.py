"""Times every page over loopback: `python -m tests.benchmarks.pages`."""

import argparse
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from tests.benchmarks.engine import heading, show
from tests.benchmarks.loopback import Browser
from tests.benchmarks.tour import PASSWORD, Tour
from tests.server import Site

ANONYMOUS = "anonymous"
HISTORIES = {"signed in": (100, 10), "ten times the history": (1000, 100)}
"""Each account's answers and finished deals."""
MAKE_ACCOUNTS = f"""
from rummysite.accounts.models import User
from tests.progress.veteran import make_veteran
for name, history in {HISTORIES}.items():
    make_veteran(User.objects.create_user(name, password={PASSWORD!r}), *history)
"""


class Stopwatch:
    """Keeps each request's time, by its label and visitor."""

    def __init__(self):
        self.times = defaultdict(lambda: defaultdict(list))

    def time(self, tour, label, request):
        reply = request()
        self.times[label][tour.name or ANONYMOUS].append(tour.browser.took)
        return reply

    def report(self):
        visitors = (ANONYMOUS, *HISTORIES)
        heading("Median ms", *visitors)
        for label, times in self.times.items():
            show(label, *(f"{1000 * median(times[who]):.1f}" if who in times else "" for who in visitors))


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20, help="tours of the site by each visitor")
    parser.add_argument("--only", nargs="+", default=Tour.PARTS, choices=Tour.PARTS)
    options = parser.parse_args(arguments)
    settings = {"RUMMYSITE_API_RATE": "off", "PYTHONPATH": Path(__file__).resolve().parents[2]}
    with tempfile.TemporaryDirectory() as folder, Site(folder, **settings) as site:
        site.run("manage", "shell", "-c", MAKE_ACCOUNTS).check_returncode()
        watch = Stopwatch()
        tours = [Tour(Browser(site.port), watch.time, name) for name in (None, *HISTORIES)]
        for _ in range(options.rounds):
            for tour in tours:
                tour.go(options.only)
    watch.report()


if __name__ == "__main__":
    main()
