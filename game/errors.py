"""Refusals, whose messages are for the player. Each has a page, if no view catches it."""


class RefusedError(Exception):
    """Something that the rules don't allow. It changes nothing."""


class StaleError(Exception):
    """A move on a board that has changed since it was shown."""


class TooManyError(Exception):
    """It may be tried again after so many seconds."""

    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(message)
        self.seconds = seconds


class MissingError(Exception):
    """Something that is gone or hidden. If it may be theirs, signing in may be all they need."""

    def __init__(self, title: str, message: str, *, may_be_theirs: bool = False) -> None:
        super().__init__(message)
        self.title, self.may_be_theirs = title, may_be_theirs


class NoSuchWordError(MissingError):
    """A length, number or day that gives no word."""

    def __init__(self, message: str, title: str = "No such word") -> None:
        super().__init__(title, message)
