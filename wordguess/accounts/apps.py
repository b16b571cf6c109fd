from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class AccountsConfig(AppConfig):
    name = "wordguess.accounts"

    def ready(self) -> None:
        from wordguess.accounts.signals import take_guest_along

        user_logged_in.connect(take_guest_along)
