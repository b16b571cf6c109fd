import hashlib
import json
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

IGNORED = ["ext", "htmax-*", "htmx-4*", "i18n"]  # Bundled with libraries, and never served.


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True


def _is_whole() -> bool:
    root = Path(settings.STATIC_ROOT)
    try:
        served = json.loads((root / Storage.manifest_name).read_bytes())["paths"].values()
    except (OSError, ValueError, KeyError):
        return False
    return bool(served) and all((root / name).is_file() for name in served)


def collect_if_changed() -> None:
    """Leave the files alone when they are current: another instance may be serving them."""
    digest = hashlib.sha256()
    for finder in get_finders():
        for name, storage in sorted(finder.list(IGNORED), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    stamp = Path(settings.STATIC_ROOT) / ".sources"
    if not (stamp.exists() and stamp.read_bytes() == digest.hexdigest().encode() and _is_whole()):
        (Path(settings.STATIC_ROOT) / Storage.manifest_name).unlink(missing_ok=True)
        call_command("collectstatic", interactive=False, ignore_patterns=IGNORED, verbosity=0)
        stamp.write_text(digest.hexdigest())
