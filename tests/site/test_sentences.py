import pytest
from django.template import engines
from django.utils import translation

VALUES = [0, 1, 2, 1, True, 1234]
TAGS = [
    '{% translate "Password" %}',
    "{% translate 'Yes' as word %}{{ word }}{{ n }}",
    "{% translate name %}",
    '{% translate "May" context "alt. month" %}',
    "{% blocktranslate %}{{ n }} of 100%{% endblocktranslate %}",
    "{% blocktranslate %}{{ name }} has {{ n }}{% endblocktranslate %}",
    "{% blocktranslate with more=n|add:1 %}{{ n }}, {{ more }}{% endblocktranslate %}",
    "{% blocktranslate count cards=n %}one card{% plural %}some cards{% endblocktranslate %}",
    "{% blocktranslate count one=1 %}{{ n }}{% plural %}{{ name }}{% endblocktranslate %}",
    "{% blocktranslate asvar said %}{{ n }}{% endblocktranslate %}{{ said }}",
]


@pytest.mark.parametrize("tag", TAGS)
def test_a_sentence_reads_as_djangos_own_tag_has_it(tag):
    ours, djangos = (engines["django"].from_string(load + tag) for load in ("", "{% load i18n %}"))
    for language in ("en", "de", "en"):
        with translation.override(language):
            for value in VALUES:
                context = {"n": value, "name": f"<b>{value}"}
                assert ours.render(context) == djangos.render(context)
