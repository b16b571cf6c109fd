from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models.signals import post_delete, pre_save


class AccountsConfig(AppConfig):
    name = "wordguess.accounts"

    def ready(self) -> None:
        from wordguess.accounts import signals

        user_logged_in.connect(signals.take_guest_along)
        user_logged_out.connect(signals.become_a_new_guest)
        pre_save.connect(signals.end_lockout, self.get_model("User"))
        post_delete.connect(signals.forget_deleted_user, self.get_model("User"))
