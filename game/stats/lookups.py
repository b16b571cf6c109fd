from typing import TypeVar

from django.db import connection, models

M = TypeVar("M", bound=models.Model)


def rows_where(model: type[M], *, lock: bool = False, **columns: object) -> list[M]:
    """Like `filter`, for the few lookups that every guess makes.

    The ORM takes longer to build such a query than the database takes to run it: together they
    were a third of a guess's time.
    """
    table, quote = model._meta.db_table, connection.ops.quote_name
    conditions = " AND ".join(f"{quote(column)} = %s" for column in columns)
    locking = " FOR NO KEY UPDATE" if lock and connection.features.has_select_for_update else ""
    query = f"SELECT * FROM {quote(table)} WHERE {conditions}{locking}"
    return list(model._default_manager.raw(query, list(columns.values())))
