"""How new passwords are hashed."""

from django.contrib.auth.hashers import Argon2PasswordHasher


class Argon2Hasher(Argon2PasswordHasher):
    """Argon2id at OWASP's recommended minimum. Django's defaults are too slow for 300 sign-ups a minute."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1
