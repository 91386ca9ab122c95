"""Django settings. docs/deployment.md describes each environment variable."""

import os
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from environ import Env

from game.api.settings import REST_FRAMEWORK, SPECTACULAR_SETTINGS  # noqa: F401
from rummysite import data_folder


def env(name: str, default: str = "") -> str:
    """The variable as it is written. `Env` would take a leading $ for the name of another variable."""
    return os.environ.get(name) or default


def env_flag(name: str) -> bool:
    return bool(Env.parse_value(env(name), bool))


# Where things are. The wheel carries templates/ and static/ inside this package.
PACKAGE_DIR = Path(__file__).resolve().parent
ASSET_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
DATA_DIR = data_folder.create()
os.environ.setdefault("NUMBA_CACHE_DIR", str(DATA_DIR / "compiled"))
# The coach's matrices are small: more threads would only fight the other workers.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# `rummysite serve` tells its workers about itself through these two.
SERVED_HOST = env("_RUMMYSITE_HOST")
WORKERS = int(env("_RUMMYSITE_WORKERS", "1"))
# More threads only queue for SQLite's one writer, until they time out.
THREADS_PER_WORKER = 4

DEBUG = env_flag("RUMMYSITE_DEBUG")
SECRET_KEY = env("RUMMYSITE_SECRET_KEY") or data_folder.secret_key(DATA_DIR)
if SECRET_KEY.startswith("$"):
    # Release 0.1.0 signed with another key in this case, and its guests must keep their work.
    if former_key := env(SECRET_KEY.lstrip("$")):
        SECRET_KEY_FALLBACKS = [former_key]
    elif (DATA_DIR / data_folder.KEY).exists():
        SECRET_KEY_FALLBACKS = [data_folder.secret_key(DATA_DIR)]

# The site's address
PUBLIC_URL = env("RUMMYSITE_PUBLIC_URL").strip().rstrip("/")
# The server itself speaks no HTTPS, so an https address means that a proxy stands in front.
proxies = env("RUMMYSITE_PROXIES", "1" if PUBLIC_URL.lower().startswith("https:") else "0").strip()
if not proxies.isdecimal():
    raise ImproperlyConfigured("RUMMYSITE_PROXIES must be a whole number, such as 1.")
PROXIES = int(proxies)
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]"]
if PUBLIC_URL:
    public = urlsplit(PUBLIC_URL)
    if public.scheme not in {"http", "https"} or not public.hostname or public.path:
        raise ImproperlyConfigured("RUMMYSITE_PUBLIC_URL must look like https://rummy.example.org")
    ALLOWED_HOSTS.append(f"[{public.hostname}]" if ":" in public.hostname else public.hostname)
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
elif SERVED_HOST:
    ALLOWED_HOSTS.append(SERVED_HOST)
if PUBLIC_URL.lower().startswith("https:"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = public.netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = env_flag("RUMMYSITE_HSTS_SUBDOMAINS")
    # Forcing HTTPS on other sites under the same domain is their owner's choice, not a default.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

INSTALLED_APPS = [
    "whitenoise.runserver_nostatic",
    "rummysite",
    "rummysite.accounts",
    "game",
    "game.table",
    "game.practice",
    "game.live",
    "game.scorecard",
    "tutorials.rulebook",
    "tutorials.exercises",
    "tutorials.course",
    "tutorials.drills",
    "tutorials.progress",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "corsheaders",
    "django_htmx",
    "drf_spectacular",
    "rest_framework",
    "template_partials",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "rummysite.languages.follow_choice",
    "django.middleware.common.CommonMiddleware",
    "rummysite.errors.refuse_large_forms",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "rummysite.accounts.signed_out.SignedOutMiddleware",
    "rummysite.accounts.visits.VisitMiddleware",
    "rummysite.accounts.limits.LimitMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "rummysite.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSET_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.l10n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "game.templatetags.cards",
                "game.templatetags.terms",
                "game.templatetags.previews",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("hi", "हिन्दी"), ("ta", "தமிழ்"), ("te", "తెలుగు"), ("ml", "മലയാളം")]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
TIME_ZONE = "UTC"

# Stored data
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
if env("DATABASE_URL"):
    if not env("DATABASE_URL").startswith(("postgres", "psql:", "pgsql:", "sqlite:")):
        raise ImproperlyConfigured("DATABASE_URL must look like postgres://user:password@host/name")
    database = Env.db_url_config(env("DATABASE_URL"))
else:
    database = {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / data_folder.DATABASE}
SQLITE_FILE = Path(database["NAME"]).resolve() if database["ENGINE"].endswith("sqlite3") else None
if SQLITE_FILE:
    database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL",
    }
    # A full disk lets no new connection read, so each thread keeps the one that it has.
    database["CONN_MAX_AGE"] = None
else:
    # Giving up on reconnecting makes the next request try at once, not after an ever longer pause.
    pool = {"min_size": 1, "max_size": THREADS_PER_WORKER, "timeout": 3, "reconnect_timeout": 2}
    database["OPTIONS"] = {"connect_timeout": 5, "pool": pool} | database.get("OPTIONS", {})
    database |= {"CONN_MAX_AGE": 0, "CONN_HEALTH_CHECKS": True}
DATABASES = {"default": database}
CACHES = {"default": Env.cache_url_config(env("CACHE_URL", "locmemcache://?MAX_ENTRIES=50000"))}
if "redis" in CACHES["default"]["BACKEND"]:
    # A Redis that does not answer must not hold up a request for long.
    timeouts = {"socket_connect_timeout": 0.5, "socket_timeout": 0.5}
    CACHES["default"]["OPTIONS"] = timeouts | CACHES["default"].get("OPTIONS", {})
elif WORKERS > 1 and not env("CACHE_URL"):
    CACHES["default"] = {
        "BACKEND": "rummysite.accounts.file_cache.LockedFileCache",
        "LOCATION": DATA_DIR / "limits",
        "OPTIONS": {"MAX_ENTRIES": 5000},
    }

# Static files get hashed names once `serve` has collected them; otherwise they are served where they lie.
STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSET_DIR / "static"]
if SERVED_HOST:
    STATIC_ROOT = DATA_DIR / "static"
    STORAGES = {
        "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
        "staticfiles": {"BACKEND": "rummysite.static_files.ModuleAwareStorage"},
    }
else:
    WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = True

# Accounts
AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
PASSWORD_HASHERS = [
    "rummysite.accounts.hashers.Argon2Hasher",
    "django.contrib.auth.hashers.PBKDF2PasswordHasher",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"rummysite.accounts.passwords.{name}"}
    for name in ("NotTheName", "LongEnough", "NotCommon", "NotOnlyDigits")
]
LOGIN_URL = "accounts:sign_in"
LOGIN_REDIRECT_URL = "progress:progress"
LOGOUT_REDIRECT_URL = "rulebook:home"
SESSION_COOKIE_AGE = 365 * 24 * 3600
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
AXES_HANDLER = "rummysite.accounts.lockouts.LockoutHandler"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_LOCKOUT_TEMPLATE = "accounts/locked.html"
AXES_CLIENT_IP_CALLABLE = "rummysite.accounts.clients.client_address"
AXES_USERNAME_CALLABLE = "rummysite.accounts.clients.attempted_name"
AXES_RESET_ON_SUCCESS = AXES_DISABLE_ACCESS_LOG = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = AXES_VERBOSE = False

MAIL_CONFIGURED = bool(env("EMAIL_URL"))
if MAIL_CONFIGURED:
    if "*" in ALLOWED_HOSTS:
        raise ImproperlyConfigured("EMAIL_URL needs RUMMYSITE_PUBLIC_URL, for the links in the messages.")
    vars().update(Env.email_url_config(env("EMAIL_URL")))
    EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env("RUMMYSITE_MAIL_FROM", f"noreply@{urlsplit(PUBLIC_URL).hostname or 'localhost'}")

# Guards
API_RATE = env("RUMMYSITE_API_RATE", "3000/min")
DATA_UPLOAD_MAX_MEMORY_SIZE = 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FILES = 0
CSRF_FAILURE_VIEW = "rummysite.errors.stale_form"
CORS_ALLOW_ALL_ORIGINS = True
CORS_URLS_REGEX = r"^/api/"
CORS_EXPOSE_HEADERS = ["Retry-After"]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        "object-src": ["'none'"],
    }
}

# With DEBUG off, Django would otherwise tell nobody about a crash.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"timed": {"format": "{asctime} {message}", "style": "{"}},
    "handlers": {
        "errors": {"class": "logging.StreamHandler", "formatter": "timed", "level": "ERROR"},
        "warnings": {"class": "logging.StreamHandler", "formatter": "timed"},
    },
    "root": {"handlers": ["errors"]},
    "loggers": {
        "django": {"handlers": []},
        # Only the pool's warnings say why PostgreSQL cannot be reached.
        "psycopg.pool": {"handlers": ["warnings"], "propagate": False},
    },
}
