"""What can be joined by a short code, as well as by its link."""

from django.apps import apps
from django.db import models

from game.web.codes import new_code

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


def with_code(code: str) -> Joinable | None:
    kinds = [model for model in apps.get_models() if issubclass(model, Joinable)]
    found = (kind._default_manager.filter(join_code=code).first() for kind in kinds)
    return next(filter(None, found), None)
