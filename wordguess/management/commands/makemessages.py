from django.core.management import CommandParser
from django.core.management.commands import makemessages


class Command(makemessages.Command):
    """It also finds the sentences of `game.sentences`. `make messages` runs it."""

    xgettext_options = [
        *makemessages.Command.xgettext_options,
        "--keyword=Sentence:2",
        "--keyword=say:2",
        "--keyword=Counted:2,3",
    ]

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        # So that moving code changes little in a catalogue.
        parser.set_defaults(
            add_location="file", no_wrap=True, no_obsolete=True, ignore_patterns=["tests"]
        )
