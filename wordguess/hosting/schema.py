"""Which migrations a database has had, and changing that all at once or not at all."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from django.apps import apps
from django.core.management import CommandError
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.migrations.state import StateApps

# An app's label, and the name of one of its migrations.
Step = tuple[str, str]
# No backup holds them or brings them back. Those of version 1.1.0 and before had passwords in them.
FAILED_SIGN_INS = "axes_accessattempt"


def applied() -> set[Step]:
    return set(MigrationRecorder(connection).applied_migrations())


def is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def unknown(steps: Collection[Step]) -> list[Step]:
    """Of our own apps, and so from a later release."""
    own = ("wordguess", "game", "solver")
    labels = {app.label for app in apps.get_app_configs() if app.name.startswith(own)}
    known = MigrationLoader(None).graph.nodes
    return sorted(step for step in steps if step[0] in labels and step not in known)


def check_restorable(steps: Collection[Step], backup: Path) -> None:
    if ("game", "0001_initial") not in steps:
        raise CommandError(f"{backup} isn't a Word Guess backup.")
    if unknown(steps):
        raise CommandError(f"{backup} is from a later release. Install that one to restore it.")


@contextmanager
def all_at_once() -> Iterator[None]:
    """One transaction for many migrations. SQLite's need its foreign keys off before it begins."""
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield


def settle(action: str, *details: object) -> None:
    """After each migration: PostgreSQL won't alter a table whose foreign keys wait for a commit."""
    if action == "apply_success" and connection.vendor == "postgresql":
        connection.check_constraints()


def build(steps: Collection[Step]) -> StateApps:
    """Give an empty database the tables of these migrations. Returns the models of that time."""
    executor = MigrationExecutor(connection, settle)
    return executor.migrate(_last_of_each_app(executor.loader, steps)).apps


def tables_after(steps: Collection[Step]) -> set[str]:
    loader = MigrationLoader(None)
    state = loader.project_state(_last_of_each_app(loader, steps))
    return {model._meta.db_table for model in state.apps.get_models(include_auto_created=True)}


def _last_of_each_app(loader: MigrationLoader, steps: Collection[Step]) -> list[Step]:
    return list(dict(sorted(loader.graph.nodes.keys() & steps)).items())
