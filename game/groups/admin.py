from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest
from django.urls import ResolverMatch

from game.admin import JoinableAdmin, PeopleInline, PersonAdmin
from game.errors import RefusedError
from game.forms import ShownTextField
from game.groups import membership
from game.groups.models import Group, Member, SeatLink
from game.players.names import fold
from game.web.codes import digest


@admin.display(description="standing")
def standing(member: Member) -> str:
    if member.removed_at:
        return member.get_departure_display() or "Was removed"
    if member.player_id is None:
        return "An empty seat"
    return "The owner" if member.group.owner() == member else "A member"


class Members(PeopleInline):
    model = Member
    fields = ["nickname", "standing", "player", "joined_at"]
    ordering = ["folded_nickname"]
    standing = staticmethod(standing)


@admin.register(Group)
class GroupAdmin(JoinableAdmin):
    namespace = "groups"
    list_display = ["name", "game_label", "owner", "created_at"]
    search_fields = ["name", "=token", "members__nickname"]
    fields = ["name", "game_label", "owner", "join_code", "created_at"]
    readonly_fields = ["game_label", "owner", "join_code", "created_at"]
    inlines = [Members]

    @admin.display(description="game")
    def game_label(self, group: Group) -> str:
        return str(group.variant.label)

    def named(self, text: str) -> Q:
        called = Member.with_removed.filter(folded_nickname=fold(text))
        return super().named(text) | Q(pk__in=called.values("group"))

    def linked(self, page: ResolverMatch, query: dict[str, str]) -> Q:
        links = SeatLink.objects.filter(digest=digest(page.kwargs.get("token", "")))
        return super().linked(page, query) | Q(pk__in=links.values("seat__group"))

    def save_model(self, request: HttpRequest, obj: Group, form: Any, change: bool) -> None:
        obj.save(update_fields=["name"])


class MemberForm(forms.ModelForm):  # type: ignore[type-arg]
    nickname = ShownTextField("Nickname")
    makes_owner = forms.BooleanField(label="Hand the group to them", required=False)
    removes = forms.BooleanField(
        label="Remove them from the group",
        required=False,
        help_text="They can join again by its invite link, until its owner renews that.",
    )

    def clean(self) -> None:
        member, chosen = self.instance, self.cleaned_data
        member.group.lock()
        if chosen["makes_owner"] and (chosen["removes"] or member.removed_at or not member.player):
            self.add_error("makes_owner", "Only someone who is in the group can own it.")
        try:
            if "nickname" in chosen and "nickname" in self.changed_data:
                membership.check_nickname(member, chosen["nickname"])
        except RefusedError as refusal:
            self.add_error("nickname", str(refusal))


@admin.register(Member)
class MemberAdmin(PersonAdmin):
    form = MemberForm
    list_display = ["nickname", "group", standing]
    list_select_related = ["group"]
    search_fields = ["nickname"]
    fields = ["group", "standing", "player", "nickname", "makes_owner", "removes"]
    readonly_fields = ["group", "standing", "player"]
    standing = staticmethod(standing)

    def named(self, text: str) -> Q:
        return Q(folded_nickname__contains=fold(text))

    def save_model(self, request: HttpRequest, obj: Member, form: Any, change: bool) -> None:
        obj.save(update_fields=["nickname", "folded_nickname"])
        if form.cleaned_data["makes_owner"]:
            membership.hand_over(obj)
        if form.cleaned_data["removes"] and not obj.removed_at:
            membership.remove(obj)
