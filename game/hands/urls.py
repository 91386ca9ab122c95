from django.urls import path

from game.hands import table_rules
from game.hands.views import hand_page

app_name = "hands"
urlpatterns = [
    path("check/", hand_page, {"page": "check"}, name="check"),
    path("points/", hand_page, {"page": "points"}, name="points"),
    path("house-rules/", table_rules.questions, name="rules_questions"),
    path("house-rules/sheet/", table_rules.sheet, name="rules_sheet"),
    path("house-rules/fields/", table_rules.single_rule_fields, name="rule_fields"),
]
