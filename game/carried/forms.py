import re
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from pydantic import ValidationError

from game.rules.board import TRIES
from game.stats.carried import MOST_PLAYED, Carried

LONGEST_FIGURE = 20
WINS = [f"wins_{tries}" for tries in range(1, TRIES + 1)]


class FigureField(forms.IntegerField):
    """A whole number as a statistics screen shows it, such as 1,204 or 97%."""

    widget = forms.TextInput({"inputmode": "numeric", "autocomplete": "off"})

    def __init__(self, label: Any, most: int = MOST_PLAYED, **options: Any) -> None:
        super().__init__(label=label, min_value=0, max_value=most, **options)

    def to_python(self, value: Any) -> int | None:
        if len(typed := str(value or "").strip()) > LONGEST_FIGURE:
            raise forms.ValidationError(_("That is too long for a figure."))
        return super().to_python(re.sub(r"[\s%]|[,.'’](?=\d{3}\b)", "", typed))


class CarriedForm(forms.Form):
    played = FigureField(gettext_lazy("Played"))
    win_rate = FigureField(gettext_lazy("Win %"), most=100)
    streak = FigureField(gettext_lazy("Current streak"))
    best_streak = FigureField(gettext_lazy("Max streak"))

    def __init__(self, data: Any, held: Carried | None) -> None:
        shown = held.model_dump() | dict(zip(WINS, held.wins_by_tries, strict=True)) if held else {}
        super().__init__(data, initial=shown)
        self.held = held
        for tries, name in enumerate(WINS, 1):
            self.fields[name] = FigureField(
                _("Wins in {tries}").format(tries=tries), required=False
            )

    def clean(self) -> None:
        if self.errors:
            return
        figures = self.cleaned_data
        wins = [figures[name] or 0 for name in WINS]
        # A correction keeps its date, so the dailies won here since still add to its streak.
        is_correction = self.held and not self._is_newer(self.held, figures["played"], sum(wins))
        as_of = self.held.as_of if self.held and is_correction else timezone.localdate()
        try:
            self.record = Carried(
                **figures, wins_by_tries=wins, as_of=as_of, typed_at=timezone.now()
            )
        except ValidationError as error:
            cause = error.errors()[0]["msg"].removeprefix("Value error, ")
            raise forms.ValidationError(cause) from error

    def _is_newer(self, held: Carried, played: int, won: int) -> bool:
        """As its button says. Without one, a record is newer if more was played and won."""
        if (said := self.data.get("record")) in ("newer", "corrected"):
            return bool(said == "newer")
        return played > held.played and (won > held.won or not self.cleaned_data["streak"])
