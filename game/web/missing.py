from django.http import Http404


class MissingError(Http404):
    """Its title and message are for the player."""

    title = "Page not found"
    # Then signing in may be all that is needed.
    may_be_theirs = False
