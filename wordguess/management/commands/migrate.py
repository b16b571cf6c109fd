"""Django's `migrate`, after a backup, and in one transaction so that a crash leaves no half."""

from typing import Any

from django.core.management.commands import migrate

from wordguess.hosting import schema
from wordguess.hosting.backups import files


class Command(migrate.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        if options["plan"] or options["check_unapplied"]:
            super().handle(*args, **options)
            return
        backup = None
        if schema.applied() and (options["migration_name"] or schema.is_behind()):
            backup = files.back_up(files.named_now("before-migration"))
            self.stdout.write(f"Backed up to {backup}")
        with schema.all_at_once():
            try:
                super().handle(*args, **options)
            except Exception:
                if backup:  # The data stays as it was, and a restart would take another.
                    backup.unlink()
                raise

    def migration_progress_callback(
        self, action: str, migration: Any = None, fake: bool = False
    ) -> None:
        schema.settle(action)
        super().migration_progress_callback(action, migration, fake)
