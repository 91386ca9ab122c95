#!/usr/bin/env python
"""Django's command line, for a checkout. An installed copy has `rummysite manage`."""

import sys

from rummysite.cli import manage

if __name__ == "__main__":
    manage(sys.argv)
