"""The few statements that every guess makes.

The ORM takes longer to build such a query than the database takes to run it: together they were
nearly half of a guess's time. Values are still converted by the models' own fields.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models

M = TypeVar("M", bound=models.Model)


def rows_where(model: type[M], *, lock: bool = False, **columns: Any) -> list[M]:
    """Like `filter`, by columns that are equal to these values."""
    database = connections[DEFAULT_DB_ALIAS]
    query, convert = _select(database, model, tuple(columns), lock)
    with database.cursor() as cursor:
        cursor.execute(query, list(columns.values()))
        rows = cursor.fetchall()
    names = [field.attname for field in model._meta.concrete_fields]
    return [model.from_db(DEFAULT_DB_ALIAS, names, row) for row in convert(rows)]


def save_row(instance: models.Model) -> None:
    """Like `save`, but a row that is stored already is updated with no signals."""
    if instance._state.adding:
        instance.save()
        return
    database, meta = connections[DEFAULT_DB_ALIAS], instance._meta
    quote = database.ops.quote_name
    fields = [field for field in meta.concrete_fields if not field.primary_key]
    values = [
        field.get_db_prep_save(getattr(instance, field.attname), database) for field in fields
    ]
    changes = ", ".join(f"{quote(field.column)} = %s" for field in fields)
    query = f"UPDATE {quote(meta.db_table)} SET {changes} WHERE {quote(meta.pk.column)} = %s"
    with database.cursor() as cursor:
        cursor.execute(query, [*values, instance.pk])


@lru_cache(maxsize=256)
def _select(
    database: Any, model: type[models.Model], columns: tuple[str, ...], lock: bool
) -> tuple[str, Callable[[list[Any]], Any]]:
    """The query as the ORM writes it, and what turns its rows into the fields' values."""
    compiler = model._base_manager.order_by().query.get_compiler(connection=database)
    select, _ = compiler.as_sql()
    converters = compiler.get_converters([column for column, _, _ in compiler.select])
    conditions = " AND ".join(f"{database.ops.quote_name(column)} = %s" for column in columns)
    locking = " FOR NO KEY UPDATE" if lock and database.features.has_select_for_update else ""
    return f"{select} WHERE {conditions}{locking}", partial(
        compiler.apply_converters, converters=converters
    )
