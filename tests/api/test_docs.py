"""docs/api.md and docs/house-rules.md say what the product does."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import requests

from game.engine import STANDARD, Rules, to_codes
from game.engine.notation import read_groups
from game.engine.rules import HOUSE_RULES, PRESETS
from game.wording.rules import HOUSE_RULE_WORDING, PRESET_WORDING, SETTING_WORDING
from tests.api.calls import SCORE
from tests.server import Site

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "api.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```(sh|python|js)\n([^`]*(?:`[^`]+)*)```\n\n```(json|text)\n(.*?)```", MANUAL, re.S)
RUNNERS = {
    "sh": ("curl", ["sh", "-c"]),
    "python": (sys.executable, [sys.executable, "-c"]),
    "js": ("node", ["node", "--input-type=module", "-e"]),
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as running:
        yield running


def test_each_language_has_an_example():
    assert {language for language, *_ in EXAMPLES} == set(RUNNERS)


@pytest.mark.parametrize(
    ("language", "code", "form", "printed"), EXAMPLES, ids=[each[0] for each in EXAMPLES]
)
def test_examples(site, language, code, form, printed):
    program, command = RUNNERS[language]
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    run = [*command, code.replace("http://127.0.0.1:8000", site.url)]
    output = subprocess.run(run, capture_output=True, encoding="utf-8", check=True, timeout=120).stdout
    read = json.loads if form == "json" else str
    assert read(output) == read(printed)


@pytest.mark.parametrize(("padding", "status"), [(0, 200), (2**20, 413)])
def test_a_body_in_chunks(site, padding, status):
    chunks = iter([json.dumps(SCORE).encode(), b" " * padding, b"\n"])
    headers = {"Content-Type": "application/json"}
    assert (
        requests.post(f"{site.url}/api/v1/score", chunks, headers=headers, timeout=60).status_code == status
    )


def test_typed_cards():
    section = MANUAL.partition("## Typed cards")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| `(.+)` \| `(.+)` \|$", section.replace("\\|", "|"), re.M)
    assert len(rows) > 3
    assert [(typed, " | ".join(map(to_codes, read_groups(typed)))) for typed, _ in rows] == rows


def rule_rows():
    for name, rule in HOUSE_RULES.items():
        if isinstance(rule.choices, range):
            takes = f"{rule.choices[0]} to {rule.choices[-1]}"
        else:
            takes = ", ".join(str(choice).lower() for choice in rule.choices)
        yield f"| `{name}` | {as_json(rule.default)} | {takes} | {HOUSE_RULE_WORDING[name].meaning} |"


def setting_rows():
    for name, settings in SETTING_WORDING.items():
        for setting, wording in settings.items():
            yield f"| `{name}` | {as_json(setting)} | {wording.meaning} |"


def as_json(setting):
    return json.dumps(setting).strip('"')


def preset_rows():
    for name in PRESETS:
        house = Rules.of(name).house.items()
        differences = [
            f"`{rule}` {str(value).lower()}" for rule, value in house if value != STANDARD.house[rule]
        ]
        yield f"| `{name}` | {', '.join(differences) or 'nothing'} | {PRESET_WORDING[name].meaning} |"


def test_house_rules():
    lines = (DOCS / "house-rules.md").read_text(encoding="utf-8").splitlines()
    assert [line for line in lines if line.startswith("| `")] == [
        *rule_rows(),
        *setting_rows(),
        *preset_rows(),
    ]
