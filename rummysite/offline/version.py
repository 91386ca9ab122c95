"""A name for the code that is running, by which a phone finds out about an upgrade."""

from functools import cache
from hashlib import blake2b
from pathlib import Path

from django.conf import settings


@cache
def site_version() -> str:
    """A digest of the site's own files. It is the same on each machine that has the same ones."""
    packages = [settings.PACKAGE_DIR.parent / name for name in ("rummysite", "game", "tutorials")]
    folders: list[Path] = [*packages, settings.ASSET_DIR / "templates", settings.ASSET_DIR / "static"]
    digest = blake2b(digest_size=8)
    for path in sorted({path for folder in folders for path in folder.rglob("*")}):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(path.read_bytes())
    return digest.hexdigest()
