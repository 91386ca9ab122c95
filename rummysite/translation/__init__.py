"""Making and checking the catalogs in rummysite/locale/. The running site needs nothing from here."""
