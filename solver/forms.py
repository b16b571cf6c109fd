"""The options in a solver's query. The rows are read in `rows`."""

from typing import Any

from django import forms
from django.http import QueryDict

from game.forms import OptionsForm, SwitchField
from game.stats.choices import DEFAULT_LENGTH
from game.stats.models import LENGTH_CHOICES, AntiwordleRules
from solver.antiwordle.rules import Rules

RANK_CHOICES = [("classic", "Classic"), ("survival", "Survival")]
POOL_CHOICES = [("common", "Common"), ("everyday", "Everyday"), ("game", "This site’s")]


class SolverForm(OptionsForm):
    defaults: dict[str, Any] = {"limit": 20, "pool": "everyday"}

    limit = forms.IntegerField(min_value=0, max_value=10**9)
    pool = forms.ChoiceField(choices=POOL_CHOICES)

    def __init__(self, query: QueryDict) -> None:
        super().__init__({name: value for name in query if (value := query.get(name, "").strip())})

    @property
    def options(self) -> dict[str, Any]:
        """A bad value is reported, and meanwhile stands at its default."""
        self.is_valid()
        return self.defaults | self.cleaned_data


class AntiwordleForm(SolverForm):
    defaults = SolverForm.defaults | {"rules": Rules.STANDARD, "rank": "classic", "everyday": False}

    rules = forms.TypedChoiceField(choices=AntiwordleRules.choices, coerce=Rules)
    rank = forms.ChoiceField(choices=RANK_CHOICES)
    everyday = SwitchField()


class WordleForm(SolverForm):
    defaults = SolverForm.defaults | {"length": DEFAULT_LENGTH, "hard": False, "spoilers": True}

    length = forms.TypedChoiceField(choices=LENGTH_CHOICES, coerce=int)
    hard = SwitchField()
    spoilers = SwitchField()
