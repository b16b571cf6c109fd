"""Route builders that version 1.0 offered to other programs. The site lists its own routes."""

from collections.abc import Callable

from django.http import HttpResponse
from django.urls import URLPattern, path

ACTIONS = {
    "guess": "guess",
    "give-up": "give_up",
    "again": "again",
    "hint": "hint",
    "ask": "ask_the_solver",
}


class BoardActions:
    def actions(self) -> dict[str, Callable[..., HttpResponse]]:
        """The views under a board's address."""
        return {step: getattr(self, name) for step, name in ACTIONS.items() if hasattr(self, name)}


class GameRoutes(BoardActions):
    def routes(self, word: str, day: str, new: str) -> list[URLPattern]:
        views = [
            (word, "board", "word"),
            (day, "day", "day"),
            ("", "home", "home"),
            (new, "new_word", "new"),
            ("daily/", "daily", "daily"),
            ("replay/", "replay", "replay"),
            ("rounds/<int:pk>/", "old_round", "round"),
        ]
        return [path(route, getattr(self, view), name=name) for route, view, name in views] + [
            path(f"{board}{step}/", view, name=f"{name}-{step}")
            for name, board in (("word", word), ("day", day))
            for step, view in self.actions().items()
        ]
