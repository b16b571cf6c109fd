"""What staff need to answer a complaint, which names someone or holds a link."""

from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs, urlsplit

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import Resolver404, ResolverMatch, resolve

from game.models import Round
from game.players.models import Player
from game.web.codes import read_code


class ComplaintAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Only play adds to these tables. Their search also takes a link to the site, or a code."""

    show_full_result_count = False
    view_on_site: Any = False
    search_help_text = "A name, a link or a code"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        by_name, _ = super().get_search_results(request, queryset, search_term)
        found = Q(pk__in=by_name.values("pk")) | self.named(search_term)
        for word in search_term.split():
            with suppress(Resolver404, ValueError):
                link = urlsplit(word if "//" in word or word.startswith("/") else f"//{word}")
                page = resolve(link.path.rstrip("/.,)") + "/")
                found |= self.linked(page, {k: v[0] for k, v in parse_qs(link.query).items()})
        return queryset.filter(found), False

    def named(self, text: str) -> Q:
        """Beyond the search fields."""
        return Q()

    def linked(self, page: ResolverMatch, query: dict[str, str]) -> Q:
        return Q()


class JoinableAdmin(ComplaintAdmin):
    namespace: str

    def view_on_site(self, joinable: Any) -> str:
        """Its own page is for its people alone."""
        return str(joinable.invite_url)

    def named(self, text: str) -> Q:
        return Q(join_code=read_code(text))

    def linked(self, page: ResolverMatch, query: dict[str, str]) -> Q:
        if page.namespace != self.namespace:
            return Q(join_code=read_code(query.get("code", "")))
        return Q(pk=page.kwargs.get("pk", 0)) | Q(token=page.kwargs.get("token", ""))


class PeopleInline(admin.TabularInline):  # type: ignore[type-arg]
    """A list, each of whose lines leads to that person's own page."""

    show_change_link, can_delete, view_on_site = True, False, False

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return self.fields


class PersonAdmin(ComplaintAdmin):
    """Reached from their group or set, or by a search. They are removed, and never deleted."""

    actions = None

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """But they go with their group or set."""
        view = request.resolver_match.func if request.resolver_match else None
        return getattr(view, "model_admin", None) is not self


@admin.register(Player)
class PlayerAdmin(ComplaintAdmin):
    list_display = ["__str__", "display_name", "created_at", "renewed_on"]
    list_filter = [("user", admin.EmptyFieldListFilter)]
    list_select_related = ["user"]
    search_fields = ["user__username", "display_name"]
    fields = ["user", "display_name", "created_at", "renewed_on"]
    readonly_fields = ["user", "created_at", "renewed_on"]

    def linked(self, page: ResolverMatch, query: dict[str, str]) -> Q:
        return Q(pk__in=Round.objects.filter(token=query.get("challenge", "")).values("player"))

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        obj.prefer(display_name=obj.display_name)
