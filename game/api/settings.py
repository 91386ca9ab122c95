"""Settings for Django REST framework and the OpenAPI schema."""

from typing import Any

REST_FRAMEWORK: dict[str, Any] = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": ["game.api.bodies.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["game.api.bodies.JsonRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "game.api.bodies.AlwaysJson",
    "DEFAULT_THROTTLE_CLASSES": ["game.api.throttle.WorkThrottle"],
    "DEFAULT_SCHEMA_CLASS": "game.api.schema.ApiSchema",
    "EXCEPTION_HANDLER": "game.api.problems.problem_reply",
}

SPECTACULAR_SETTINGS: dict[str, Any] = {
    "TITLE": "Pure Sequence API",
    "DESCRIPTION": (
        "Score, check and analyse hands of Indian rummy, exactly. The scoring endpoints need no account, "
        "allow any origin and store nothing. Errors are RFC 9457 problem details."
    ),
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SORT_OPERATIONS": False,
    "PREPROCESSING_HOOKS": ["game.api.schema.without_trailing_slashes"],
    "POSTPROCESSING_HOOKS": [],
}
