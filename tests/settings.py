"""The site's settings, on a data folder of their own."""

import atexit
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith("WORDGUESS_")]:
    if name != "WORDGUESS_REFERENCE_LISTS":
        del os.environ[name]
os.environ["WORDGUESS_DATA_DIR"] = tempfile.mkdtemp(prefix="wordguess-tests-")
atexit.register(shutil.rmtree, os.environ["WORDGUESS_DATA_DIR"], ignore_errors=True)

from wordguess.settings import *  # noqa: E402, F403
from wordguess.settings import DATA_DIR, DATABASES, STATIC_ROOT  # noqa: E402

STATIC_ROOT.mkdir()
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
RATE_LIMIT = False
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # Threads can't share a database in memory the way that they share a file.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
