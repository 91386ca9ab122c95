"""Collected static files."""

from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from whitenoise.storage import CompressedManifestStaticFilesStorage

UNUSED = ["rest_framework/*", "htmx-4*", "htmax-4*", "ext"]


class ModuleAwareStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Gives hashed names to the modules that a script imports, too."""

    support_js_module_import_aggregation = True


def stamp_path() -> Path:
    return Path(settings.DATA_DIR) / "static" / ".sources"


def sources() -> str:
    """Each static file with its size and time: this changes when they need collecting again."""
    return "\n".join(
        sorted(
            f"{name} {storage.size(name)} {storage.get_modified_time(name)}"
            for finder in get_finders()
            for name, storage in finder.list(UNUSED)
        )
    )
