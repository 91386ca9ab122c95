import json

from rummysite.accounts.download import export_json


def export(user):
    """What the user's download holds."""
    return json.loads(export_json(user))
