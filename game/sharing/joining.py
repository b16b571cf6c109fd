"""What can be joined by a short code, as well as by its link."""

from django.apps import apps
from django.db import models

from game.errors import RefusedError
from game.sentences import say
from game.web.codes import fault_in, new_code

JOIN_CODE_LENGTH = 8


def new_join_code() -> str:
    return new_code(JOIN_CODE_LENGTH)


class Joinable(models.Model):
    join_code = models.CharField(max_length=JOIN_CODE_LENGTH, unique=True, default=new_join_code)

    class Meta:
        abstract = True

    @property
    def invite_url(self) -> str:
        raise NotImplementedError


def invite_url_of(code: str) -> str:
    kinds = [model for model in apps.get_models() if issubclass(model, Joinable)]
    for kind in kinds:
        if found := kind._default_manager.filter(join_code=code).first():
            return found.invite_url
    raise RefusedError(
        fault_in(code, JOIN_CODE_LENGTH)
        or say("unknown_code", "Nothing has that code. Check it, or ask whether it was renewed.")
    )
