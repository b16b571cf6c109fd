"""Signing up and in, and looking after an account."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any, TypeVar, cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.auth import views as auth_views
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import AuthenticationForm, PasswordResetForm
from django.contrib.messages.views import SuccessMessageMixin
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse, reverse_lazy
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.debug import sensitive_post_parameters

from game.players.models import Browser, Player
from game.players.visitors import Request, Visitor
from game.players.writing import writing
from game.records import parts
from game.sentences import say
from game.web import limits
from game.web.addresses import safe_next
from wordguess.accounts.forms import (
    ChangePasswordForm,
    EmailForm,
    NewPasswordForm,
    PasswordCheckForm,
    SignInForm,
    SignUpForm,
    use_of_email,
)
from wordguess.accounts.models import TAKEN, User, fold

Response = TypeVar("Response", bound=HttpResponseBase)


def limit_password_checks(view: Callable[..., Response]) -> Callable[..., Response]:
    """Each one costs a hash that is slow by design."""

    @wraps(view)
    def limited(request: HttpRequest, *args: Any, **kwargs: Any) -> Response:
        if request.method == "POST":
            limits.count(limits.PASSWORD_CHECKS, request)
        return view(request, *args, **kwargs)

    return limited


def sign_in(request: HttpRequest, user: User) -> bool:
    """`login` merges the guest, in `signals.take_guest_along`. False if the account has gone."""
    players = [*Player.objects.filter(user=user), *filter(None, [Visitor(request).stored_guest()])]
    with writing(*players):  # Before the user's own row is written, as in a deletion.
        if not User.objects.filter(pk=user.pk).exists():
            return False
        login(request, user, backend="wordguess.accounts.backends.PlayerBackend")
    return True


class ReturnsToNext(auth_views.RedirectURLMixin):
    request: HttpRequest

    def get_redirect_url(self) -> str:
        return safe_next(self.request)


@method_decorator(limit_password_checks, name="dispatch")
class SignInView(ReturnsToNext, auth_views.LoginView):
    form_class = SignInForm
    template_name = "accounts/login.html"
    redirect_authenticated_user = True

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        if not sign_in(self.request, form.get_user()):
            form.add_error(None, form.get_invalid_login_error())
            return self.form_invalid(form)
        if report := cast(Request, self.request).visitor.merge_report:
            messages.success(self.request, " ".join([say("signed_in", "Signed in."), report]))
        return redirect(self.get_success_url())


class SignOutView(ReturnsToNext, auth_views.LogoutView):
    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        response = super().post(request, *args, **kwargs)
        _tell_every_tab(
            request, say("signed_out", "You are signed out. Your rounds are saved in your account.")
        )
        return response


def _tell_every_tab(request: HttpRequest, message: str) -> None:
    """site.js passes a message with this tag on to the tabs that still show the account."""
    messages.success(request, message, extra_tags="signed-out")


@sensitive_post_parameters()
def sign_up(request: Request) -> HttpResponse:
    onward = safe_next(request) or reverse("game:home")
    if request.user.is_authenticated:
        return redirect(onward)
    if not settings.SIGN_UPS:
        return render(request, "accounts/closed.html", status=HTTPStatus.FORBIDDEN)
    if request.method != "POST":
        return render(request, "accounts/signup.html", {"form": SignUpForm()})
    limits.count(limits.SIGN_UPS, request)
    if (form := SignUpForm(request.POST)).is_valid():
        user = form.save(commit=False)  # Hashing is slow, so it stays outside the transaction.
        try:
            with transaction.atomic():
                user.save()
                sign_in(request, user)
            messages.success(
                request,
                _("Welcome, {username}. Your record now follows you.").format(
                    username=user.username
                ),
            )
            return redirect(onward)
        except IntegrityError:
            form.add_error("username", TAKEN)
    # The name may be taken by this very form, whose reply never reached the browser.
    own = Browser.objects.filter(key=Visitor(request).key)
    if own.filter(player__user__folded_username=fold(request.POST.get("username", ""))).exists():
        messages.info(request, say("account_made", "Your account is made. Sign in to go on."))
        return auth_views.redirect_to_login(onward)
    return render(request, "accounts/signup.html", {"form": form})


@method_decorator(limit_password_checks, name="dispatch")
class PasswordChangeView(SuccessMessageMixin, auth_views.PasswordChangeView):  # type: ignore[type-arg]
    form_class = ChangePasswordForm
    template_name = "accounts/password_change.html"
    success_url = reverse_lazy("account")
    success_message = gettext_lazy(
        "Your password is changed, and your other devices are signed out."
    )


class PasswordResetView(auth_views.PasswordResetView):
    template_name = "accounts/password_reset.html"
    email_template_name = "accounts/reset_email.txt"
    subject_template_name = "accounts/reset_subject.txt"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.SENDS_MAIL:
            return render(request, "accounts/no_mail.html")
        if request.method == "POST":
            limits.count(limits.RESET_MAILS, request)
        self.extra_email_context = {"site_url": settings.PUBLIC_URL}
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: PasswordResetForm) -> HttpResponse:
        limits.count(limits.MAILS_TO_ONE_PERSON, fold(form.cleaned_data["email"]))
        if limits.is_repeat(f"reset {Visitor(self.request).key} {form.cleaned_data['email']}", 10):
            return redirect(self.get_success_url())
        return super().form_valid(form)


@method_decorator(limit_password_checks, name="dispatch")
class PasswordResetConfirmView(SuccessMessageMixin, auth_views.PasswordResetConfirmView):  # type: ignore[type-arg]
    form_class = NewPasswordForm
    template_name = "accounts/password_reset_confirm.html"
    success_url = reverse_lazy("login")
    success_message = gettext_lazy("Your password is changed. Sign in with the new one.")


@sensitive_post_parameters()
@login_required
@limit_password_checks
def change_email(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = EmailForm(user, request.POST or None, initial={"email": user.email})
    if not form.is_valid():
        return render(request, "accounts/email.html", {"form": form, "use": use_of_email()})
    user.email = form.cleaned_data["email"]
    user.save(update_fields=["email", "email_since"])
    said = _("Your email address is saved.") if user.email else _("Your email address is removed.")
    messages.success(request, said)
    return redirect("account")


@sensitive_post_parameters()
@limit_password_checks
def delete_account(request: Request) -> HttpResponse:
    if isinstance(user := request.user, User):
        form = PasswordCheckForm(user, request.POST or None)
        if not form.is_valid():
            context = {"form": form, "holdings": parts.holdings(request.visitor.player)}
            return render(request, "accounts/delete.html", context)
        user.delete()
        logout(request)
    else:
        # Sent twice, it finds nobody signed in, and no such account.
        username = fold(request.POST.get("username", ""))
        if not username or User.objects.filter(folded_username=username).exists():
            return auth_views.redirect_to_login(request.get_full_path())
    _tell_every_tab(
        request, say("account_deleted", "Your account and all of its data are deleted.")
    )
    return redirect("game:home")
