"""`RUMMY_TEST_SCALE=20 pytest` makes the seeded tests that use this try twenty times as many cases."""

import os

SCALE = int(os.environ.get("RUMMY_TEST_SCALE", 1))
