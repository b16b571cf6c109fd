"""The translations are whole, up to date and safe to put in a page."""

import ast
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import polib
import pytest
from django.conf import settings

from tests.support.sites import require

ROOT = Path(__file__).parents[2]
each_language = pytest.mark.parametrize("language", ["es", "fr", "de"])
PLACE_OR_TAG = re.compile(r"%d|%\(\w+\)[sd]|\{\w*\}|<[^>]+>")
TAKE_A_SENTENCE = re.compile(
    r"(Refused|NoSuchWord|Missing|BadRows|Validation)Error|.*add_error|messages\..*"
)


def catalogue(language, root=ROOT):
    return polib.pofile(root / f"wordguess/locale/{language}/LC_MESSAGES/django.po")


def contents(entries):
    return {(one.msgctxt, one.msgid): one.msgstr_plural or one.msgstr for one in entries}


@pytest.fixture(scope="module")
def found_afresh(tmp_path_factory):
    require(shutil.which("xgettext"), "gettext")
    copy = tmp_path_factory.mktemp("source")
    for name in ("game", "solver", "templates", "wordguess"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    command = [sys.executable, "-m", "wordguess", "makemessages", "--all"]
    subprocess.run(command, cwd=copy, check=True, capture_output=True)
    return copy


def test_nothing_is_missing_or_stale(found_afresh):
    for language in dict(settings.LANGUAGES).keys() - {settings.ENGLISH}:
        fresh = catalogue(language, found_afresh)
        assert [one.msgid for one in fresh if not one.translated()] == [], language
        assert contents(fresh) == contents(catalogue(language)), "Run `make messages`."


@each_language
def test_the_compiled_catalogue_is_the_written_one(language):
    written = catalogue(language)
    compiled = polib.mofile(str(written.fpath).replace(".po", ".mo"))
    assert contents(compiled) == contents(written), "Run `make messages`."


@each_language
def test_places_and_markup_match(language):
    faults = []
    for entry in catalogue(language):
        whole = Counter(PLACE_OR_TAG.findall(entry.msgid_plural or entry.msgid))
        for form, text in (entry.msgstr_plural or {1: entry.msgstr}).items():
            found = Counter(PLACE_OR_TAG.findall(text))
            # A singular may spell its number out. A straight quote would end an attribute.
            may_lack = {"{count}", "%(daily_backups)s"} if form == 0 else set()
            is_unsafe = re.search(r'["<>{}]', PLACE_OR_TAG.sub("", text))
            if is_unsafe or (found.keys() ^ whole.keys()) - (may_lack & whole.keys()):
                faults.append(text)
    assert faults == []


def test_no_refusal_or_notice_is_bare_english():
    bare = []
    for path in (
        one for name in ("game", "solver", "wordguess") for one in (ROOT / name).rglob("*.py")
    ):
        for call in ast.walk(ast.parse(path.read_text())) if path.name != "admin.py" else ():
            if isinstance(call, ast.Call) and TAKE_A_SENTENCE.fullmatch(ast.unparse(call.func)):
                written = [
                    one for one in call.args if isinstance(one, ast.Constant | ast.JoinedStr)
                ]
                bare += [
                    text for text in map(ast.unparse, written) if re.search(r"[a-z] [a-z]", text)
                ]
    assert bare == []


def test_no_template_has_bare_text():
    """Even in a branch that no test draws."""
    unseen = re.compile(
        r"\{% blocktranslate.*?endblocktranslate %\}|\{% block (body_class|width) %\}"
        r".*?\{% endblock.*?%\}|<code>.*?</code>|\{%.*?%\}|\{\{.*?\}\}|\{#.*?#\}|\{\w+\}|&\w+;",
        re.DOTALL,
    )
    bare = {}
    for path in set((ROOT / "templates").rglob("*.*")) - set((ROOT / "templates/admin").iterdir()):
        markup = unseen.sub("", path.read_text())
        spoken = re.findall(r'(?:aria-label|title|placeholder|alt)="([^"]*)"', markup)
        text = " ".join([re.sub(r'<[^>]*>|[-\w]+="[^"]*"', " ", markup), *spoken])
        if words := set(re.findall("[A-Za-z]{2,}", text)) - {"Antiwordle", "Wordle"}:
            bare[path.name] = words
    assert bare == {}
