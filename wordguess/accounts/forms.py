from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth import forms as auth_forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.errors import RefusedError
from game.transfer.reading import MAX_BYTES, CheckedFile, read_file
from wordguess.accounts.models import User

EMAIL_INPUT = forms.EmailInput(attrs={"autocomplete": "email"})
NOT_THE_CSV = gettext_lazy(
    "That is the CSV history, which can’t be imported. Choose the .json file that Export made."
)


def use_of_email() -> str:
    if settings.SENDS_MAIL:
        return _("It is used only to sign in, and to reset a forgotten password.")
    return _("This site sends no email, so an address is used only to sign in.")


class ChecksFirstPassword(auth_forms.SetPasswordMixin):  # type: ignore[type-arg]
    """A weak password is the fault of the field that it was chosen in, not of its repeat."""

    fields: dict[str, forms.Field]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            if name.endswith("password1"):
                field.help_text = _("At least 8 characters, and not a common password.")
            elif name.endswith("password2"):
                field.help_text = ""

    def validate_password_for_user(
        self, user: User, password_field_name: str = "password2"
    ) -> None:
        super().validate_password_for_user(user, password_field_name.replace("2", "1"))


class NewPasswordForm(ChecksFirstPassword, auth_forms.SetPasswordForm):  # type: ignore[type-arg]
    pass


class ChangePasswordForm(ChecksFirstPassword, auth_forms.PasswordChangeForm):
    pass


class SignUpForm(ChecksFirstPassword, auth_forms.BaseUserCreationForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ["username", "email"]
        field_classes = {"username": auth_forms.UsernameField}
        labels = {"email": gettext_lazy("Email (optional)")}
        help_texts = {"username": gettext_lazy("Letters, digits and @ . + - _")}
        widgets = {"email": EMAIL_INPUT}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["email"].help_text = use_of_email()
        self.fields["password2"].label = _("Password again")


class SignInForm(auth_forms.AuthenticationForm):
    error_messages = {
        **auth_forms.AuthenticationForm.error_messages,
        "invalid_login": gettext_lazy(
            "That username and password don’t match. Case matters in the password."
        ),
        "invalid_email": (
            gettext_lazy(
                "That email address and password don’t match. If two accounts have the address, "
                "only the first signs in by it, so try your username."
            )
        ),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = _("Username or email")

    def clean_username(self) -> str:
        return User.objects.username_for(self.cleaned_data["username"])

    def get_invalid_login_error(self) -> ValidationError:
        if "@" in self.data["username"]:
            return ValidationError(self.error_messages["invalid_email"], "invalid_login")
        return super().get_invalid_login_error()


class PasswordCheckForm(forms.Form):
    password = forms.CharField(
        label=gettext_lazy("Your password"),
        strip=False,
        widget=forms.PasswordInput(attrs={"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise ValidationError(_("That isn’t your password."), "wrong_password")


class EmailForm(PasswordCheckForm):
    email = forms.EmailField(
        label=gettext_lazy("Email"),
        required=False,
        max_length=254,
        widget=EMAIL_INPUT,
        help_text=gettext_lazy("Leave it empty to remove it."),
    )
    field_order = ["email", "password"]


class ImportForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("An exported JSON file"),
        widget=forms.FileInput(attrs={"accept": ".json,application/json"}),
    )

    def clean_file(self) -> CheckedFile:
        upload = self.cleaned_data["file"]
        if upload.size > MAX_BYTES:
            raise ValidationError(
                _("The file is over the limit of {most} MB.").format(most=MAX_BYTES // 2**20),
                "too_large",
            )
        try:
            return read_file(upload)
        except RefusedError as fault:
            if upload.name.lower().endswith(".csv"):
                raise ValidationError(NOT_THE_CSV) from fault
            raise ValidationError(" ".join([str(fault), _("Nothing was imported.")])) from fault
