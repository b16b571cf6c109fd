from django.apps import AppConfig


class GroupsConfig(AppConfig):
    name = "game.groups"
    verbose_name = "Friends’ groups"
