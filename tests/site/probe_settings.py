"""The site's settings, with the views of `probe_urls`."""

from rummysite.settings import *  # noqa: F403

ROOT_URLCONF = "tests.site.probe_urls"
