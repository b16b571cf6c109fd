"""Marks on views, for the code that handles every request, which never looks at a path."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.http import HttpRequest
from django.urls import Resolver404, resolve

V = TypeVar("V", bound=Callable[..., Any])


def json_view(view: V) -> V:
    """Its errors are JSON too."""
    view.speaks_json = True  # type: ignore[attr-defined]
    return view


def any_host(view: V) -> V:
    """It answers whatever host name it is asked by, such as a container's address."""
    view.takes_any_host = True  # type: ignore[attr-defined]
    return view


def takes_a_file(most_bytes: int) -> Callable[[V], V]:
    def mark(view: V) -> V:
        view.file_limit = most_bytes  # type: ignore[attr-defined]
        return view

    return mark


def speaks_json(request: HttpRequest) -> bool:
    return getattr(_view_of(request), "speaks_json", False)


def takes_any_host(request: HttpRequest) -> bool:
    return getattr(_view_of(request), "takes_any_host", False)


def file_limit(request: HttpRequest) -> int:
    return getattr(_view_of(request), "file_limit", 0)


def _view_of(request: HttpRequest) -> Callable[..., Any] | None:
    """A request may be refused before Django has resolved it."""
    try:
        return (request.resolver_match or resolve(request.path_info)).func
    except Resolver404:
        return None
