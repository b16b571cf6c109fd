"""Refusals, whose messages are for the player. Each has a page, if no view catches it."""

from game.sentences import Sentence


class ExplainedError(Exception):
    """Its message is a Sentence, or is in the reader's language already."""

    @property
    def code(self) -> str:
        return str(getattr(self.args[0], "code", "refused"))

    @property
    def english(self) -> str:
        return str(getattr(self.args[0], "english", self))


class RefusedError(ExplainedError):
    """Something that the rules don't allow. It changes nothing."""


class StaleError(Exception):
    """A move on a board that has changed since it was shown."""


class TooManyError(Exception):
    """It may be tried again after so many seconds."""

    def __init__(self, message: object, seconds: int) -> None:
        super().__init__(message)
        self.seconds = seconds


class MissingError(ExplainedError):
    """Something that is gone or hidden. If it may be theirs, signing in may be all they need."""

    def __init__(self, title: object, message: object, *, may_be_theirs: bool = False) -> None:
        super().__init__(message)
        self.title, self.may_be_theirs = title, may_be_theirs


class NoSuchWordError(MissingError):
    """A length, number or day that gives no word."""

    def __init__(self, message: object, title: object = None) -> None:
        super().__init__(title or Sentence("no_such_word", "No such word"), message)
