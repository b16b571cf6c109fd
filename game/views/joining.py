"""One box for any invitation: a short code, or a link, which an installed site has no bar for."""

import re
from contextlib import suppress
from urllib.parse import urlsplit

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import is_valid_path, reverse
from django.views.decorators.http import require_safe

from game.errors import RefusedError
from game.players.visitors import Request
from game.records.linking import CODE_LENGTH as DEVICE_CODE_LENGTH
from game.records.linking import find_code
from game.sentences import Sentence
from game.sharing.joining import JOIN_CODE_LENGTH, invite_url_of
from game.views.forms import refused
from game.web import codes, limits
from game.web.addresses import absolute_url

# A host and a path, without the punctuation of the sentence around them.
_LINK = re.compile(r"(?<![-\w.])([-\w.]+(?::\d+)?)(/[-\w/?&=%]*)", re.ASCII)


@require_safe
def join(request: Request) -> HttpResponse:
    typed = request.GET.get("code", "")
    try:
        if typed:
            return redirect(_destination(request, typed))
    except RefusedError as refusal:
        context = {"typed": typed[: codes.LONGEST_TYPED], "error": refusal}
        return refused(request, "game/join.html", context)
    return render(request, "game/join.html")


def _destination(request: Request, typed: str) -> str:
    if len(typed) > codes.LONGEST_TYPED:
        raise RefusedError(
            Sentence(
                "invitation_too_long",
                "That is too long for an invitation. Paste only its link or its code.",
            )
        )
    links = [link for link in _LINK.findall(typed) if re.search(r"[.:]|^[a-z]{4}", link[0])]
    pages = {_own_page(request, host, path) for host, path in links} - {""}
    if len(pages) > 1:
        raise RefusedError(
            Sentence(
                "several_links", "That holds more than one link. Paste only the one that you want."
            )
        )
    if pages:
        return pages.pop()
    # A message may give the code among other words.
    spelled = re.search(rf"\b[{codes.LETTERS}]{{4}}[- ]?[{codes.LETTERS}]{{4}}\b", typed.upper())
    if links and not spelled:
        raise RefusedError(
            Sentence("not_our_link", "That link is cut short, or isn’t to this site.")
        )
    return _page_of_code(request, codes.read_code(spelled[0] if spelled else typed))


def _own_page(request: Request, host: str, address: str) -> str:
    own_hosts = {request.get_host(), urlsplit(absolute_url(request, "/")).netloc}
    path, mark, query = address.partition("?")
    path = path.removesuffix("/") + "/"
    is_page = host.lower() in own_hosts and is_valid_path(path)
    return path + mark + query if is_page and (query or path != reverse("join")) else ""


def _page_of_code(request: Request, code: str) -> str:
    """A device's code works here too, and counts against this box's limit alone."""
    may_link = not codes.fault_in(code, DEVICE_CODE_LENGTH)
    if not may_link and (fault := codes.fault_in(code, JOIN_CODE_LENGTH)):
        raise RefusedError(fault)
    with limits.counting_failures(limits.WRONG_JOIN_CODES, request):
        with suppress(RefusedError):
            if may_link and find_code(request.visitor, code):
                return reverse("devices:link", query={"code": code})
        return invite_url_of(code)
