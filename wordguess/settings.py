"""Every setting comes from the environment; docs/configuration.md describes them."""

from datetime import timedelta
from email.utils import formataddr
from pathlib import Path
from typing import Any

import platformdirs
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from game.words.assets import ASSETS_DIR
from wordguess.hosting import datadir, processors
from wordguess.hosting import environment as env

env.check()
_folder = env.text("WORDGUESS_DATA_DIR") or platformdirs.user_data_dir("wordguess", False)
DATA_DIR = datadir.prepare(Path(_folder).expanduser().absolute())
SECRET_KEY = env.secret("WORDGUESS_SECRET_KEY") or datadir.secret_key(DATA_DIR)
if SECRET_KEY.startswith("$") and (DATA_DIR / "secret_key").exists():
    # Version 1.0 ignored such a key, and signed its sessions with the file's.
    SECRET_KEY_FALLBACKS = [datadir.secret_key(DATA_DIR)]
DEBUG = env.switch("WORDGUESS_DEBUG", default=False)
REQUIRE_VOLUME = env.switch("WORDGUESS_REQUIRE_VOLUME", default=False)
PROCESSORS = processors.usable()

# Where the site is

_public = env.public_url("WORDGUESS_PUBLIC_URL")
PUBLIC_URL = _public.geturl()
ALLOWED_HOSTS = [".localhost", "127.0.0.1", "[::1]", *filter(None, [_public.hostname])]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
if _public.scheme == "https":
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    # Getting off the browsers' preload list takes months, so it is the host's own choice.
    SECURE_HSTS_PRELOAD = env.switch("WORDGUESS_HSTS_PRELOAD", default=False)
    SILENCED_SYSTEM_CHECKS = ["security.W021"]
PROXIES = env.whole_number("WORDGUESS_PROXIES", "the number of proxies, such as 1", default=0)
PORT = env.text("PORT").strip() or "8000"

# Whose it is

SITE_NAME = env.line("WORDGUESS_SITE_NAME", 60) or "Word Guess"
CONTACT = env.line("WORDGUESS_CONTACT", 200)
SIGN_UPS = env.switch("WORDGUESS_SIGN_UPS", default=True)
DAILY_BACKUPS = env.whole_number("WORDGUESS_DAILY_BACKUPS", "the number to keep", default=14)
TIME_ZONE = env.time_zone("WORDGUESS_TIME_ZONE")
ENGLISH = "en-gb"
LOCALE_PATHS = [Path(__file__).parent / "locale"]
# A language of the pages is its catalogue, and nothing more.
_translated = sorted(path.parts[-3] for path in LOCALE_PATHS[0].glob("*/LC_MESSAGES/django.mo"))
LANGUAGES = [(code, code) for code in (ENGLISH, *_translated)]
LANGUAGE_CODE = env.language("WORDGUESS_LANGUAGE", {code[:2]: code for code, _ in LANGUAGES})

# The application

INSTALLED_APPS = [
    "wordguess",
    "wordguess.accounts",
    "solver",
    "solver.antiplay",
    "solver.coach",
    "game",
    "game.carried",
    "game.custom",
    "game.races",
    "game.groups",
    "game.stats",
    "axes",
    "csp",
    "django_htmx",
    "template_partials",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "wordguess.hosting.proxies.behind_proxy",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "wordguess.languages.BrowserLanguageMiddleware",
    "wordguess.middleware.GuardMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "game.players.middleware.visitor_middleware",
    "wordguess.languages.ChosenLanguageMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "wordguess.urls"
WSGI_APPLICATION = "wordguess.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            # Nearly every template needs these. Partials are built in from Django 6.
            "builtins": ["django.templatetags.i18n", "template_partials.templatetags.partials"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "game.players.middleware.template_context",
            ],
        },
    }
]
STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "wordguess.hosting.staticfiles.Storage"}}

PLAY_TOGETHER = env.switch("WORDGUESS_PLAY_TOGETHER", default=True)
SOLVER_DICTIONARY = env.text("WORDGUESS_SOLVER_DICTIONARY")
SOLVER_ANSWERS = env.text("WORDGUESS_SOLVER_ANSWERS")

# Solver advice and groups' past points are cached in files. `serve` empties them.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.filebased.FileBasedCache",
        "LOCATION": DATA_DIR / "cache",
        "OPTIONS": {"MAX_ENTRIES": 3000},
    }
}

# The database

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
_database: dict[str, Any] = env.database("DATABASE_URL") or {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / "wordguess.sqlite3",
}
if "sqlite" in _database["ENGINE"]:
    _database["OPTIONS"] = {
        # A transaction that reads first and writes later fails at once if another has written.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": (
            # A commit is on the disk before it returns. Only macOS needs `fullfsync` for that.
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;"
            "PRAGMA secure_delete=ON; PRAGMA temp_store=MEMORY"
        ),
    }
else:
    _database["OPTIONS"] = {"connect_timeout": 3, **_database.get("OPTIONS", {})}
    _database["CONN_HEALTH_CHECKS"] = True
DATABASES = {"default": {**_database, "CONN_MAX_AGE": None}}
# Most threads only wait for the solver. Each has a connection, and PostgreSQL allows few.
WORKER_THREADS = 40 if "sqlite" in _database["ENGINE"] else 12

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "wordguess.accounts.backends.PlayerBackend",
]
PASSWORD_HASHERS = ["wordguess.accounts.hashers.QueuedArgon2Hasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "game:home"
SESSION_COOKIE_AGE = 400 * 24 * 60 * 60  # The longest that browsers keep a cookie.
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

# By username and address together, so that one pupil's typos don't lock out the classroom.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 8
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_HANDLER = "wordguess.accounts.lockout.FormlessHandler"
AXES_USERNAME_CALLABLE = "wordguess.accounts.lockout.attempted_username"
AXES_CLIENT_IP_CALLABLE = "wordguess.accounts.lockout.client_network"
AXES_LOCKOUT_CALLABLE = "wordguess.accounts.lockout.locked_out"

_email = env.email("WORDGUESS_EMAIL_URL")
SENDS_MAIL = bool(_email)
if SENDS_MAIL:
    if not PUBLIC_URL:
        raise ImproperlyConfigured("WORDGUESS_EMAIL_URL needs WORDGUESS_PUBLIC_URL, for its links.")
    vars().update(_email)
    EMAIL_TIMEOUT = 10
    _sender = formataddr((SITE_NAME, f"wordguess@{_public.hostname}"))
    DEFAULT_FROM_EMAIL = env.text("WORDGUESS_EMAIL_FROM") or _sender

# Guards

RATE_LIMIT = env.switch("WORDGUESS_RATE_LIMIT", default=True)
# Any request's body; and the fields of a view that takes a file, such as a pasted chat.
FORM_BYTES, DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024, 4 * 2**20
# A chat's senders and questions, or a long list's rows.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 2500
DATA_UPLOAD_MAX_NUMBER_FILES = 1
CSRF_FAILURE_VIEW = "wordguess.errors.csrf_failure"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "script-src": [SELF],
        "style-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "wordguess.hosting.logs.RedactingFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # Refused guesses are 4xx responses, and no news.
        "django.request": {"level": "ERROR"},
    },
}
