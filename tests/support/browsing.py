"""Plays through Django's test client, reading pages as a player would."""

import json
import re
from copy import deepcopy
from functools import cached_property

from django.core.files.uploadedfile import SimpleUploadedFile
from django.forms import BaseForm
from django.test import Client
from selectolax.lexbor import LexborHTMLParser

from game.words.series import series_of
from tests.support import saying

MARK_DIGITS = {"sunk": "0", "loose": "1", "seated": "2"}
HTMX = {"HX-Request": "true"}
# None is the answer of a word that the tests play.
MISSES = ["fuzzy", "jumpy", "vivid", "whiff", "glyph", "kayak"]


def url_of(answer):
    return f"/play/{len(answer)}/{series_of(len(answer)).answers.index(answer) + 1}/"


class Element:
    def __init__(self, node):
        self.node, self.name = node, node.tag

    @property
    def text(self):
        return self.node.text()

    def __getitem__(self, name):
        return self.node.attributes[name] or ""

    def __contains__(self, name):
        return name in self.node.attributes

    def __eq__(self, other):
        return repr(self) == repr(other)

    def __repr__(self):
        return self.node.html

    def get(self, name, default=None):
        return self.node.attributes.get(name, default)

    def select(self, selector):
        found = {node.mem_id: node for node in self.node.css(selector)}
        return [Element(node) for at, node in found.items() if at != self.node.mem_id]

    def select_one(self, selector):
        return next(iter(self.select(selector)), None)


class Page:
    def __init__(self, response):
        self.response = response
        self.status = response.status_code
        self.html = response.content.decode()

    @cached_property
    def root(self):
        return Element(LexborHTMLParser(self.html).root.parent)

    def text(self, selector="body"):
        return " ".join(self.root.select_one(selector).node.text(separator=" ").split())

    def all(self, selector):
        return self.root.select(selector)

    def attribute(self, selector, name):
        return self.root.select_one(selector)[name]

    def says(self, expected, within="body"):
        """As `saying.says`. A code may also be a form error's, or an element's `data-code`."""
        marked = {one["data-code"] for one in self.all(f":is({within}, {within} *)[data-code]")}
        if isinstance(expected, str) and expected in marked:
            return True
        return saying.says(self.text(within), expected, self._form_errors())

    def _form_errors(self):
        contexts = self.response.context or []
        shown = [
            value
            for context in (contexts if isinstance(contexts, list) else [contexts])
            for value in context.flatten().values()
        ]
        return {
            (error.messages[0], error.code): error.params or {}
            for form in shown
            if issubclass(type(form), BaseForm)
            for errors in form.errors.as_data().values()
            for error in errors
        }

    def numbers(self, selector):
        found = re.findall(r"\d+(?:[,.]\d+)*", self.text(selector))
        return [float(one.replace(",", "")) for one in found]

    @property
    def tally(self):
        """Which figure the end panel shows, and its numbers."""
        return self.attribute(".streak .name", "data-code"), *self.numbers(".streak")

    @property
    def today(self):
        """Whether today's word is over, and then the days in a row, if there are any."""
        return bool(self.all("#today:is(.done, .missed)")), *self.numbers("#today")

    @property
    def state(self):
        return self.attribute("#board", "data-state")

    @property
    def board_url(self):
        return self.attribute("#guess-form", "data-board-url")

    @property
    def rows(self):
        """Such as `eerie:02100`; a hint's empty places are dots."""
        return [
            "".join(tile.text or "." for tile in row.select(".tile"))
            + ":"
            + "".join(MARK_DIGITS.get(tile.get("data-mark"), ".") for tile in row.select(".tile"))
            for row in self.all("[data-row][data-played]")
        ]

    @property
    def stats(self):
        return {figure["data-stat"]: figure.text for figure in self.all("[data-stat]")}


def filled_in(page, form):
    """What a browser would send."""
    fields = {}
    for field in page.all(f"{form} :is(input, select, textarea)[name]"):
        chosen, kind = field.select_one("[selected]") or field, field.get("type")
        if kind != "file" and (kind not in ("checkbox", "radio") or "checked" in field):
            fields[field["name"]] = chosen.get("value", "on" if kind == "checkbox" else "") or ""
    return fields


class Browser:
    def __init__(self, client):
        self.client = client

    def get(self, url, data=None, **options):
        return Page(self.client.get(url, data, follow=True, **options))

    def copy(self):
        """The browser as it is now, for a request that leaves before the next reply arrives."""
        twin = Client(self.client.handler.enforce_csrf_checks)
        twin.cookies = deepcopy(self.client.cookies)
        return Browser(twin)

    def api(self, solver, *rows, **options):
        return self.client.get(f"/api/{solver}/", {"row": rows, **options}).json()

    def post(self, url, **fields):
        return Page(self.client.post(url, fields, follow=True))

    def submit(self, page, selector, **fields):
        """Send one of a page's forms, with its hidden fields."""
        hidden = {
            field["name"]: field["value"]
            for field in page.all(f"{selector} :is([type=hidden], input[hidden])")
        }
        action = page.root.select_one(selector).get("action") or page.response.wsgi_request.path
        return self.post(action, **hidden | fields)

    def htmx(self, url, **fields):
        return Page(self.client.post(url, fields, headers=HTMX))

    def play(self, url, *moves):
        """Make each move from where the board stands; `?` is a hint. Returns the last response."""
        for row, move in enumerate(
            moves, len(self.get(url, headers=HTMX).all("[data-row][data-played]"))
        ):
            page = self.htmx(url + ("hint/" if move == "?" else "guess/"), guess=move, row=row)
        return page

    def win(self, answer, misses=0):
        return self.play(url_of(answer), *MISSES[:misses], answer)

    def lose(self, answer):
        return self.play(url_of(answer), *MISSES)

    def sign_up(self, username="Grace", password="correct horse", **fields):
        fields |= {"username": username, "password1": password, "password2": password}
        return self.post("/accounts/signup/", **fields)

    def sign_in(self, username="Ada", password="correct horse", **fields):
        return self.post("/accounts/login/", username=username, password=password, **fields)

    def device_code(self):
        return self.post("/devices/new/").attribute("[data-code]", "data-code")

    def link_to(self, other):
        return self.post("/devices/link/", code=other.device_code())

    @property
    def is_signed_in(self):
        return bool(self.get("/").all("html[data-account]"))

    def export(self):
        return self.client.get("/accounts/export.json").json()

    def upload(self, content, name="export.json", **fields):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        return self.post("/accounts/import/", file=SimpleUploadedFile(name, data), **fields)

    def stats(self, length=5):
        return self.get(f"/stats/{length}/").stats
