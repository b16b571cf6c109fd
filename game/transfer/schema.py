"""The shape of an export file's heading. docs/data.md describes the whole format."""

from typing import Annotated

from pydantic import AfterValidator, Field

from game.choices import LENGTHS
from game.players.models import Layout, Theme
from game.players.names import stored_name
from game.rounds.entries import RuleSet, Strict, one_of
from game.words.languages import LANGUAGES

FORMAT, VERSION = "wordguess-export", 2
# Older releases read this version, and would take any round in it for an English one.
ENGLISH_VERSION = 1


class Preferences(Strict):
    """Those that a file leaves out stay as they are."""

    length: Annotated[int, one_of(*LENGTHS)] | None = None
    language: Annotated[str, one_of(*LANGUAGES)] | None = None
    interface: Annotated[str, Field(pattern="^([a-z]{2})?$")] | None = None
    hard: bool | None = None
    daily_first: bool | None = None
    daily_first_off: bool | None = None
    clock: bool | None = None
    daily_clock: bool | None = None
    theme: Annotated[str, one_of(*Theme.values)] | None = None
    contrast: bool | None = None
    keyboard: Annotated[str, one_of(*Layout.values)] | None = None
    keyboard_chosen: bool | None = None
    antiwordle_rules: RuleSet | None = None
    # A blank one is as good as left out, because friends may know the player by a name here.
    display_name: Annotated[str, AfterValidator(lambda name: stored_name(name) or None)] | None = (
        None
    )


class Heading(Strict):
    version: int


class Settings(Strict):
    preferences: Preferences
