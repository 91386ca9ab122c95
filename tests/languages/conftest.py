import gc
from functools import _lru_cache_wrapper
from shutil import which

import pytest
from django.test import override_settings

from tests.languages.pseudo import compile_catalog


@pytest.fixture(scope="session")
def pseudo_locale(tmp_path_factory):
    if not which("xgettext"):
        pytest.skip("needs gettext")
    return compile_catalog(tmp_path_factory.mktemp("locale"))


@pytest.fixture(scope="module")
def pseudo(pseudo_locale):
    """Tamil is replaced by a made-up language in which no English letter is left."""
    forget_translations()
    with override_settings(LOCALE_PATHS=[pseudo_locale]):
        yield
    forget_translations()


def forget_translations():
    """Whatever keeps translated text is a cached function of a `language`."""
    for each in gc.get_objects():
        if type(each) is _lru_cache_wrapper and "language" in getattr(each, "__annotations__", ()):
            each.cache_clear()
