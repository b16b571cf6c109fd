"""The daily backup of a PostgreSQL site in version 1.1.0: a gzipped XML fixture.

`loaddata` would read it into today's models. This reads it into that release's.
"""

import gzip
import json
import secrets
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError, XMLPullParser

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.db import models
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.state import StateApps

from wordguess.hosting.schema import Step

LAST_MIGRATIONS = {
    "accounts": "0001_initial",
    "admin": "0003_logentry_add_action_flag_choices",
    "antiplay": "0007_own_rules",
    "auth": "0012_alter_user_first_name_max_length",
    "axes": "0009_add_session_hash",
    "coach": "0002_kept_games",
    "custom": "0006_every_round_has_an_entrant",
    "game": "0004_dailies",
    "groups": "0004_hard_results",
    "sessions": "0001_initial",
    "stats": "0005_linked_browsers",
}
NATURAL_KEYS = {
    "accounts.user": ("username",),
    "auth.group": ("name",),
    "auth.permission": ("codename", "content_type__app_label", "content_type__model"),
    "contenttypes.contenttype": ("app_label", "model"),
}
# Django wrote these two characters, which XML forbids. They pass the parser in disguise.
DISGUISES = {code: secrets.token_hex(16) for code in (0xFFFE, 0xFFFF)}


def migrations() -> set[Step]:
    graph = MigrationLoader(None).graph
    return {step for last in LAST_MIGRATIONS.items() for step in graph.forwards_plan(last)}


def load(fixture: Path, state: StateApps) -> None:
    for app in apps.get_app_configs():  # The fixture names permissions, and doesn't hold them.
        create_permissions(app, verbosity=0, apps=state)
    for element in _objects(fixture):
        model = state.get_model(element.attrib["model"])
        row, related = model(pk=element.attrib["pk"]), {}
        for column in element:
            field = model._meta.get_field(column.attrib["name"])
            if field.many_to_many:
                related[field.name] = {_id_of(field, one) for one in column} - {None}
            else:
                setattr(row, field.attname, _value(field, column))
        row.save_base(raw=True, force_insert=True)  # Raw, or it would be dated today.
        for name, ids in related.items():
            getattr(row, name).set(ids)


def _objects(fixture: Path) -> Iterator[Element]:
    parser: Any = XMLPullParser(["start", "end"])
    root = None
    with gzip.open(fixture, "rt", encoding="utf-8", errors="replace") as file:
        while text := file.read(2**16):
            parser.feed(text.translate(DISGUISES))
            for event, element in parser.read_events():
                root = element if root is None else root
                if root.tag != "django-objects":
                    raise ParseError("it isn't a Word Guess backup")
                if event == "end" and "model" in element.attrib:
                    yield element
                    root.remove(element)
    parser.close()


def _value(field: Any, column: Element) -> Any:
    if column.find("None") is not None:
        return None
    if field.is_relation:
        return _id_of(field, column)
    text = _text(column)
    return json.loads(text) if isinstance(field, models.JSONField) else field.to_python(text)


def _id_of(field: Any, reference: Element) -> Any:
    if not (key := [_text(part) for part in reference.findall("natural")]):
        return reference.get("pk") or reference.text
    names = NATURAL_KEYS[field.related_model._meta.label_lower]
    found = field.related_model._base_manager.filter(**dict(zip(names, key, strict=True)))
    return found.values_list("pk", flat=True).first()


def _text(element: Element) -> str:
    text = element.text or ""
    for code, disguise in DISGUISES.items():
        text = text.replace(disguise, chr(code))
    return text
