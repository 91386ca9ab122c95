"""The game: its engine and coach, and the pages and API built on them."""
