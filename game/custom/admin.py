from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from game.admin import JoinableAdmin, PeopleInline, PersonAdmin
from game.custom.models import SetEntrant, WordSet
from game.forms import ShownTextField
from game.players.names import fold


class Entrants(PeopleInline):
    model = SetEntrant
    fields = ["name", "is_removed", "joined_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[SetEntrant]:
        return super().get_queryset(request).filter(is_trial=False).order_by("number")


@admin.register(WordSet)
class WordSetAdmin(JoinableAdmin):
    namespace = "custom"
    list_display = ["__str__", "setter", "clue", "is_closed", "created_at"]
    list_select_related = ["setter__user"]
    search_fields = ["title", "clue", "=token", "entrants__name"]
    fields = ["title", "clue", "is_closed", "words_and_clues", "setter", "join_code", "created_at"]
    readonly_fields = ["words_and_clues", "setter", "join_code", "created_at"]
    inlines = [Entrants]

    def get_queryset(self, request: HttpRequest) -> QuerySet[WordSet]:
        """Without what is left of those that their setters deleted."""
        return super().get_queryset(request).exclude(setter=None)

    def words_and_clues(self, word_set: WordSet) -> str:
        return "\n".join(" – ".join(filter(None, item)) for item in word_set.items)

    def named(self, text: str) -> Q:
        called = SetEntrant.objects.filter(folded_name=fold(text))
        return super().named(text) | Q(pk__in=called.values("word_set"))

    def save_model(self, request: HttpRequest, obj: WordSet, form: Any, change: bool) -> None:
        obj.save(update_fields=["title", "clue", "is_closed"])


class EntrantForm(forms.ModelForm):  # type: ignore[type-arg]
    name = ShownTextField("Name", SetEntrant._meta.get_field("name").max_length or 0)

    def clean(self) -> None:
        entrant, name = self.instance, self.cleaned_data.get("name", "")
        entrant.word_set.hold()
        namesakes = entrant.word_set.entrants.called(name).exclude(pk=entrant.pk)
        if name and not self.cleaned_data["is_removed"] and namesakes.exists():
            self.add_error("name", "Someone else in this set has that name.")


@admin.register(SetEntrant)
class EntrantAdmin(PersonAdmin):
    form = EntrantForm
    list_display = ["name", "word_set", "is_removed", "joined_at"]
    list_select_related = ["word_set"]
    search_fields = ["name"]
    fields = ["word_set", "joined_at", "name", "is_removed"]
    readonly_fields = ["word_set", "joined_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[SetEntrant]:
        return super().get_queryset(request).filter(is_trial=False).exclude(word_set__setter=None)

    def named(self, text: str) -> Q:
        return Q(folded_name__contains=fold(text))

    def save_model(self, request: HttpRequest, obj: SetEntrant, form: Any, change: bool) -> None:
        obj.is_named |= "name" in form.changed_data
        obj.save(update_fields=["name", "is_named", "folded_name", "outline", "is_removed"])
