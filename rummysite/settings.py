"""Django settings. docs/deployment.md describes each environment variable."""

import os
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_dir

from game.api.settings import REST_FRAMEWORK, SPECTACULAR_SETTINGS  # noqa: F401
from rummysite.data_folder import secret_key

env = environ.Env()

# Where things are. The wheel carries templates/ and static/ inside this package.
PACKAGE_DIR = Path(__file__).resolve().parent
ASSET_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
DATA_DIR = Path(env.str("RUMMYSITE_DATA_DIR", "") or user_data_dir("rummysite")).expanduser().resolve()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
os.environ.setdefault("NUMBA_CACHE_DIR", str(DATA_DIR / "compiled"))
# The coach's matrices are small: more threads would only fight the other workers.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# `rummysite serve` tells its workers about itself through these two.
SERVED_HOST = env.str("_RUMMYSITE_HOST", "")
WORKERS = env.int("_RUMMYSITE_WORKERS", 1)

DEBUG = env.bool("RUMMYSITE_DEBUG", False)
SECRET_KEY = env.str("RUMMYSITE_SECRET_KEY", "") or secret_key(DATA_DIR)

# The site's address
PUBLIC_URL = env.str("RUMMYSITE_PUBLIC_URL", "").strip().rstrip("/")
PROXIES = env.int("RUMMYSITE_PROXIES", 0)
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]"]
if PUBLIC_URL:
    public = urlsplit(PUBLIC_URL)
    if public.scheme not in {"http", "https"} or not public.hostname or public.path:
        raise ImproperlyConfigured("RUMMYSITE_PUBLIC_URL must look like https://rummy.example.org")
    ALLOWED_HOSTS.append(f"[{public.hostname}]" if ":" in public.hostname else public.hostname)
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
elif SERVED_HOST:
    ALLOWED_HOSTS.append(SERVED_HOST)
if PUBLIC_URL.startswith("https:"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = public.netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = env.bool("RUMMYSITE_HSTS_SUBDOMAINS", False)
    # Forcing HTTPS on other sites under the same domain is their owner's choice, not a default.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

INSTALLED_APPS = [
    "whitenoise.runserver_nostatic",
    "rummysite",
    "rummysite.accounts",
    "game",
    "game.practice",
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
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "rummysite.accounts.visits.VisitMiddleware",
    "rummysite.accounts.limits.LimitMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "rummysite.urls"
WSGI_APPLICATION = "rummysite.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSET_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "game.templatetags.cards",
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
LANGUAGES = [("en", "English")]
TIME_ZONE = "UTC"

# Stored data
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
if env.str("DATABASE_URL", ""):
    database = env.db_url("DATABASE_URL")
else:
    database = {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "rummysite.sqlite3"}
if database["ENGINE"].endswith("sqlite3"):
    database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL",
    }
DATABASES = {"default": database | {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}}
CACHES = {"default": env.cache_url_config(env.str("CACHE_URL", "") or "locmemcache://?MAX_ENTRIES=50000")}
if WORKERS > 1 and not env.str("CACHE_URL", ""):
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
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "rummysite.accounts.lookups.Backend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "/account/sign-in/"
LOGIN_REDIRECT_URL = "/progress/"
LOGOUT_REDIRECT_URL = "/"
SESSION_ENGINE = "rummysite.accounts.lookups"
SESSION_COOKIE_AGE = 365 * 24 * 3600
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_LOCKOUT_TEMPLATE = "accounts/locked.html"
AXES_CLIENT_IP_CALLABLE = "rummysite.accounts.clients.client_address"
AXES_USERNAME_CALLABLE = "rummysite.accounts.clients.attempted_name"
AXES_RESET_ON_SUCCESS = AXES_DISABLE_ACCESS_LOG = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = AXES_VERBOSE = False

MAIL_CONFIGURED = bool(env.str("EMAIL_URL", ""))
if MAIL_CONFIGURED:
    if "*" in ALLOWED_HOSTS:
        raise ImproperlyConfigured("EMAIL_URL needs RUMMYSITE_PUBLIC_URL, for the links in the messages.")
    vars().update(env.email_url("EMAIL_URL"))
    EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.str("RUMMYSITE_MAIL_FROM", f"noreply@{urlsplit(PUBLIC_URL).hostname or 'localhost'}")

# Guards
API_RATE = env.str("RUMMYSITE_API_RATE", "") or "3000/min"
DATA_UPLOAD_MAX_MEMORY_SIZE = 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FILES = 0
CSRF_FAILURE_VIEW = "rummysite.views.stale_form"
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
    "handlers": {"stderr": {"class": "logging.StreamHandler", "level": "ERROR"}},
    "root": {"handlers": ["stderr"]},
    "loggers": {"django": {"handlers": []}},
}
