import pytest
import schemathesis
from django.core.wsgi import get_wsgi_application
from drf_spectacular.validation import validate_schema
from hypothesis import HealthCheck, given
from hypothesis import settings as budget
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.specs.openapi.checks import positive_data_acceptance

from game.api.schema import openapi
from game.engine.cards import CODES, WILDS
from game.engine.rules import HOUSE_RULES, PRESETS
from rummysite.accounts.models import Token, User

SCHEMA = schemathesis.openapi.from_dict(openapi())
SCHEMA.app = get_wsgi_application()
# Tables need a seat's key, and tests/live checks them against the schema.
PATHS = {path: methods for path, methods in openapi()["paths"].items() if "/tables" not in path}
OPERATIONS = [(path, method) for path, methods in PATHS.items() for method in methods]
QUICK = budget(max_examples=30, suppress_health_check=list(HealthCheck))

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def headers(settings):
    settings.API_RATE = "off"
    token = Token.objects.issue(User.objects.create_user("reader"), "tests")
    return {"Authorization": f"Bearer {token}", "Accept-Encoding": "identity"}


def answer(case, headers):
    """The reply, checked against the schema. Well-formed text may still be no hand, so 400 is allowed."""
    return case.call_and_validate(headers=headers, excluded_checks=[positive_data_acceptance])


def test_the_schema_is_served_and_valid(client):
    schema = client.get("/api/schema/").json()
    validate_schema(schema)
    assert {"/api/v1/score", "/api/v1/score/batch", "/api/v1/advice"} < set(schema["paths"])


def test_no_request_field_has_a_default_that_generators_take_for_required():
    schemas = openapi()["components"]["schemas"]
    fields = [field for schema in schemas.values() for field in schema.get("properties", {}).values()]
    assert [field for field in fields if "default" in field] == []
    assert schemas["AdviceRequest"]["properties"]["players"]["x-default"] == 2
    assert schemas["AdviceRequest"]["required"] == ["cards"]


@pytest.mark.parametrize(("path", "method"), OPERATIONS)
def test_the_examples_work(path, method, headers):
    operation = openapi()["paths"][path][method]
    cases = [SCHEMA[path][method].Case()]
    if "requestBody" in operation:
        examples = operation["requestBody"]["content"]["application/json"]["examples"]
        cases = [SCHEMA[path][method].Case(body=example["value"]) for example in examples.values()]
    assert {answer(case, headers).status_code for case in cases} == {200}


@pytest.mark.parametrize(("path", "method"), OPERATIONS)
@pytest.mark.slow
def test_generated_requests(path, method, headers):
    operation = SCHEMA[path][method]
    modes = list(GenerationMode) if operation.body or operation.query else [GenerationMode.POSITIVE]

    @QUICK
    @given(st.one_of([operation.as_strategy(generation_mode=mode) for mode in modes]))
    def run(case):
        answer(case, headers)

    run()


@pytest.mark.parametrize("name", ["score", "check", "analyse", "advice"])
@pytest.mark.slow
def test_real_hands_under_any_rules(name, headers):
    """Text made from the schema is hardly ever a hand, so this reaches the replies that succeed."""
    house = {rule: st.sampled_from(HOUSE_RULES[rule].choices) for rule in HOUSE_RULES}
    statuses = []

    @QUICK
    @given(
        st.randoms(use_true_random=True),
        st.sampled_from(list(WILDS)),
        st.fixed_dictionaries({"preset": st.sampled_from(list(PRESETS))}, optional=house),
    )
    def run(rng, wild, rules):
        cards = rng.sample(CODES * 2, (21 if rules["preset"] == "21-card" else 13) + rng.randrange(2))
        held = {"groups": [cards[:3], cards[3:-1], cards[-1:]]} if name == "check" else {"cards": cards}
        case = SCHEMA[f"/api/v1/{name}"]["post"].Case(body={**held, "wild": wild, "rules": rules})
        statuses.append(answer(case, headers).status_code)

    run()
    assert 200 in statuses
