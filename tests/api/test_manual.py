"""The try-it page, as the server draws it."""

from game.api.codes import ERROR_CODES


def test_the_manual_says_what_the_schema_does_in_english(client):
    client.cookies["django_language"] = "ta"
    page = client.get("/api/docs/", headers={"Accept-Language": "ta"})
    assert page["Content-Language"] == "en"
    for sentence in ("Score a hand", "A losing hand", "From bottom to top.", ERROR_CODES["two_winners"]):
        assert sentence in page.text
