"""Django's settings. `server/startup.py` fills in the folder, the secret and the network before Django starts."""

from pathlib import Path
from typing import Any

SECRET_KEY = "replaced by the referee's secret"
FARSTAR_LAN = False
FARSTAR_PORT = 0
FARSTAR_PUBLIC_HOST = ""
DATABASES: dict[str, dict[str, Any]] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": ":memory:",
        "OPTIONS": {
            # Without fullfsync, macOS calls a write done while it is still in the drive's cache.
            "init_command": "PRAGMA fullfsync=ON; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
        },
    }
}
# `guard.py` checks the host, since the machine's address can change while the server runs.
ALLOWED_HOSTS = ["*"]
INSTALLED_APPS = ["django.contrib.staticfiles", "django_htmx", "farstar.web"]
MIDDLEWARE = ["servestatic.middleware.ServeStaticMiddleware", "django.middleware.csrf.CsrfViewMiddleware"]
ROOT_URLCONF = "farstar.web.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # Each part keeps its templates beside its views: `fights/fight.html` is in `fights/templates/`.
        "DIRS": [Path(__file__).parent / "templates", *sorted(Path(__file__).parent.glob("*/templates"))],
        "OPTIONS": {
            "loaders": [
                ("django.template.loaders.cached.Loader", ["farstar.web.server.template_loader.Loader"])
            ],
            "builtins": ["farstar.web.server.template_tags", "django.templatetags.static"],
        },
    }
]
STATIC_URL = "/static/"
SERVESTATIC_USE_FINDERS = True
SERVESTATIC_ALLOW_ALL_ORIGINS = False
CSRF_COOKIE_NAME = "farstar_csrf"
CSRF_FAILURE_VIEW = "farstar.web.server.replies.expired"
DATA_UPLOAD_MAX_MEMORY_SIZE = 12 * 1024 * 1024
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
USE_I18N = False
TIME_ZONE = "UTC"
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"terminal": {"class": "logging.StreamHandler", "level": "ERROR"}},
    "loggers": {"django": {"handlers": ["terminal"], "propagate": False}},
}
