"""Finds every reader, and every field that a view reads, so that new ones are tested unasked."""

import inspect
import pkgutil
import re
from contextlib import contextmanager
from importlib import import_module
from itertools import product
from typing import NamedTuple
from unittest.mock import patch
from urllib.parse import quote

from django.conf import settings
from django.db import transaction
from django.forms import BaseForm
from django.http import QueryDict
from django.urls import URLResolver, get_resolver, resolve
from django.utils import timezone

from game import pasted
from game.groups.models import Group
from game.models import Round
from tests.support.together import set_words, start_group
from wordguess.hosting.server import LONGEST_ADDRESS

# Two accents that normalising must reorder, and a sign that it turns into eighteen.
SIGNS = [*"-_ 1a:/.,\n", "\u0301", "\u0316", "\ufdfa", "⬛", "🟩"]
RUNS = [
    *SIGNS,
    "\u0301\u0316",
    "ab ",
    "a ",
    "1.",
    ": ",
    "/a ",
    "a:",
    "wordle 1",
    "⬛\n",
    "crane ",
    "1/1/1 1:11 - a: ",
    "[1:11] ",
    "1/6 ",
    "a,b\n",
    "a\t",
    "1. a ",
]
PARTS_OF_READERS = ("classroom", "files", "headings", "squares", "stamps", "tables", "text")
# Middleware reads these, so one view stands for all.
EVERY_VIEWS = {"csrfmiddlewaretoken", "player"}
# What lets a view get as far as its other fields.
PLAUSIBLE = {"row": "0", "username": "Ada", "password": "wrong"}


def run_of(piece, length):
    """Between two letters, so that no trimming removes it."""
    return "a" + (piece * length)[: length - 2] + "a"


def readers():
    """The public functions of `game.pasted` that take a text."""
    modules = [
        import_module(f"game.pasted.{found.name}")
        for found in pkgutil.iter_modules(pasted.__path__)
        if found.name not in PARTS_OF_READERS
    ]
    return [
        function
        for module in modules
        for name, function in inspect.getmembers(module, inspect.isfunction)
        if function.__module__ == module.__name__
        and not name.startswith("_")
        and name != "read_chat_file"
    ]


class Field(NamedTuple):
    method: str
    url: str
    name: str
    others: dict

    def longest(self, piece):
        """The most of these characters that the request can hold."""
        is_query = self.method == "get"
        room = LONGEST_ADDRESS if is_query else settings.FORM_BYTES
        return int((room - 700) * len(piece) / len(quote(piece, safe="")))

    def send(self, browser, text):
        return undone(browser, self.method, self.url, self.others | {self.name: text})


def undone(browser, method, url, data):
    with transaction.atomic():
        response = getattr(browser.copy().client, method)(url, data)
        transaction.set_rollback(True)
    return response


def _routes(resolver, prefix=""):
    for entry in resolver.url_patterns:
        if not isinstance(entry, URLResolver):
            yield prefix + str(entry.pattern)
        elif entry.namespace != "admin":
            yield from _routes(entry, prefix + str(entry.pattern))


def addresses(owner):
    """One for each route, which leads to something of this player's where it can."""
    owner.win("pearl")
    owner.post("/antiwordle/play/1/give-up/")
    (group, invite), (word_set, link) = start_group(owner, game="times"), set_words(owner, "horse")
    pks = [group.split("/")[2], word_set.split("/")[2], Round.objects.latest("pk").pk]
    pks += re.findall(r"/rounds/(\d+)/", owner.get("/antiwordle/play/1/").html)[:1]
    values = {"series": [5, "es"], "variant": [5], "day": [timezone.localdate()], "year": [2026]}
    values |= {"pk": pks, "token": [invite.split("/")[3], link.split("/")[2]]}
    values |= {"rules": ["hard"], "member": [Group.objects.latest("pk").members.get().pk]}
    found = ["/admin/login/"]
    for route in _routes(get_resolver()):
        names = re.findall(r"<(?:\w+:)?(\w+)>", route)
        urls = [
            "/" + re.sub("<.*?>", "{}", route).format(*chosen)
            for chosen in product(*(values.get(name, [1]) for name in names))
            if not route.startswith("^")
        ]
        is_there = (
            url
            for url in urls
            if 404 not in (undone(owner, how, url, {}).status_code for how in ("get", "post"))
        )
        found += [next(is_there, urls[0])] if urls else []
    return found


@contextmanager
def _noting(names):
    def noted(method):
        def look_up(query, name, *rest):
            names.add(name)
            return method(query, name, *rest)

        return look_up

    def make_form(form, *arguments, _make=BaseForm.__init__, **options):
        _make(form, *arguments, **options)
        names.update(form.fields)

    spies = {
        name: noted(getattr(QueryDict, name)) for name in ("__getitem__", "__contains__", "getlist")
    }
    with patch.multiple(QueryDict, **spies), patch.object(BaseForm, "__init__", make_form):
        yield


def fields(browser, urls):
    """Each once for each view that reads it."""
    found, read = [], set()
    for url, method in product(urls, ("get", "post")):
        match, names = resolve(url), set()
        if (view := (match.func, match.kwargs.get("solver"), method)) in read:
            continue
        read.add(view)
        with _noting(names):
            if undone(browser, method, url, {}).status_code == 405:
                continue
            for name in sorted(names - EVERY_VIEWS):  # One field may lead to another.
                undone(browser, method, url, {name: "crane"})
        others = {name: PLAUSIBLE[name] for name in names & PLAUSIBLE.keys() if method == "post"}
        own = names - EVERY_VIEWS if found else names
        found += [Field(method, url, name, others) for name in sorted(own)]
    return found
