"""Settings for a test's own server, which then deals the same cards in every run: see `Site`."""

import os
import random

# These come first, so that tokens and keys keep the system's randomness.
from rummysite.settings import *  # noqa: F403

random.SystemRandom = lambda: random.Random(int(os.environ.get("RUMMY_TEST_SEED", "0")))
