import re

from django import template
from django.conf import settings
from django.forms import BaseForm, BoundField
from django.template import RequestContext
from django.urls import reverse
from django.utils.html import format_html

from game.web import codes
from game.web.addresses import absolute_url, safe_next

register = template.Library()
register.filter(codes.in_groups)
register.simple_tag(absolute_url)


@register.simple_tag
def site_name() -> str:
    """A tag, because error pages and mail are drawn with no context processors."""
    return str(settings.SITE_NAME)


@register.simple_tag
def contact() -> dict[str, str] | None:
    """The host's own words, with a link if they are just an email or a web address."""
    text = settings.CONTACT
    if text.startswith(("https://", "http://", "mailto:")) and " " not in text:
        return {"text": text.removeprefix("mailto:"), "url": text}
    is_email = re.fullmatch(r"[^\s@]+@[^\s@]+", text)
    return {"text": text, "url": f"mailto:{text}" if is_email else ""} if text else None


@register.simple_tag(takes_context=True)
def way_back(context: RequestContext) -> str:
    """Where to return to from a form: the board on screen, else this page if it has an address."""
    request = context["request"]
    if board_url := context.get("board_url"):
        return f"{board_url}{context.get('query', '')}"
    return "/" if request.method == "POST" else str(request.get_full_path())


@register.simple_tag(takes_context=True)
def player_token(context: RequestContext) -> str:
    """In place of `csrf_token`, for a form that must act only as the player who was shown it."""
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
        '<input type="hidden" name="player" value="{}">',
        context["csrf_token"],
        context["player"].stamp,
    )


@register.simple_tag(takes_context=True)
def next_page(context: RequestContext) -> str:
    """Where to go on to from a page that is only a detour, such as signing in."""
    return safe_next(context["request"]) or reverse("game:home")


@register.filter
def focus_on_error(form: BaseForm) -> list[BoundField]:
    """Its visible fields. The first with an error takes the focus, which brings it into view."""
    if faulty := next((field for field in form if field.errors), None):
        for name, field in form.fields.items():
            field.widget.attrs["autofocus"] = name == faulty.name
    return form.visible_fields()
