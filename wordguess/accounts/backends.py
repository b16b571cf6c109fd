from django.contrib.auth.backends import ModelBackend

from wordguess.accounts.models import User


class PlayerBackend(ModelBackend):
    def get_user(self, user_id: int) -> User | None:
        """Load the player with the user, which saves a query on every guess."""
        users = User.objects.select_related("player").filter(pk=user_id)
        return next((user for user in users if self.user_can_authenticate(user)), None)
