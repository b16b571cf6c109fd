"""Signing up and in, and looking after an account."""

from collections.abc import Callable
from functools import wraps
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
from django.urls import reverse_lazy
from django.utils.decorators import method_decorator
from django.views.decorators.debug import sensitive_post_parameters
from django.views.generic import FormView

from game import limits
from game.visitors import safe_next
from wordguess.accounts.forms import EmailForm, PasswordCheckForm, SignInForm, SignUpForm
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


class ReturnsToNext(auth_views.RedirectURLMixin):
    request: HttpRequest

    def get_redirect_url(self) -> str:
        return safe_next(self.request)


@method_decorator(limit_password_checks, name="dispatch")
class SignInView(ReturnsToNext, auth_views.LoginView):
    form_class = SignInForm
    template_name = "accounts/login.html"
    redirect_authenticated_user = True

    # Signing in deletes the guest's session, which must not happen unless the merge does.
    @transaction.atomic
    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        return super().form_valid(form)


class SignOutView(ReturnsToNext, auth_views.LogoutView):
    pass


@method_decorator(sensitive_post_parameters(), name="dispatch")
class SignUpView(ReturnsToNext, FormView):  # type: ignore[type-arg]
    form_class = SignUpForm
    template_name = "accounts/signup.html"
    next_page = "game:home"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if request.user.is_authenticated:
            return redirect(self.get_success_url())
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        limits.count(limits.SIGN_UPS, self.request)
        user = form.save(commit=False)  # Hashing is slow, so it stays outside the transaction.
        try:
            with transaction.atomic():
                user.save()
                login(self.request, user, backend="wordguess.accounts.backends.PlayerBackend")
        except IntegrityError:
            form.add_error("username", TAKEN)
            return self.form_invalid(form)
        messages.success(self.request, f"Welcome, {user.username}. Your record now follows you.")
        return super().form_valid(form)


@method_decorator(limit_password_checks, name="dispatch")
class PasswordChangeView(SuccessMessageMixin, auth_views.PasswordChangeView):  # type: ignore[type-arg]
    template_name = "accounts/password_change.html"
    success_url = reverse_lazy("account")
    success_message = "Your password is changed, and your other devices are signed out."


class PasswordResetView(auth_views.PasswordResetView):
    template_name = "accounts/password_reset.html"
    email_template_name = "accounts/reset_email.txt"
    subject_template_name = "accounts/reset_subject.txt"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.SENDS_MAIL:
            return render(request, "accounts/no_mail.html")
        self.extra_email_context = {"site_url": settings.PUBLIC_URL}
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: PasswordResetForm) -> HttpResponse:
        limits.count(limits.RESET_MAILS, self.request)
        limits.count_for(limits.MAILS_TO_ONE_PERSON, fold(form.cleaned_data["email"]))
        return super().form_valid(form)


class PasswordResetConfirmView(SuccessMessageMixin, auth_views.PasswordResetConfirmView):  # type: ignore[type-arg]
    template_name = "accounts/password_reset_confirm.html"
    success_url = reverse_lazy("login")
    success_message = "Your password is changed. Sign in with the new one."


@sensitive_post_parameters()
@login_required
@limit_password_checks
def change_email(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = EmailForm(user, request.POST or None, initial={"email": user.email})
    if not form.is_valid():
        return render(request, "accounts/email.html", {"form": form})
    user.email = form.cleaned_data["email"]
    user.save(update_fields=["email"])
    messages.success(request, f"Your email address is {'saved' if user.email else 'removed'}.")
    return redirect("account")


@sensitive_post_parameters()
@login_required
@limit_password_checks
def delete_account(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = PasswordCheckForm(user, request.POST or None)
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    user.delete()
    logout(request)
    messages.success(request, "Your account and all of its data are deleted.")
    return redirect("game:home")
