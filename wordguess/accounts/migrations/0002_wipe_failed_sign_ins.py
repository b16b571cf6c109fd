"""Failed sign-ins were stored with their forms, and so with passwords."""

from typing import Any

from django.db import migrations, transaction


def wipe(apps: Any, editor: Any) -> None:
    database = editor.connection
    if database.vendor == "postgresql":
        editor.execute("TRUNCATE axes_accessattempt CASCADE")  # It gives the table new files.
        return

    def rewrite_the_file() -> None:
        """Rows that were deleted long ago may still lie in its free pages."""
        with database.cursor() as cursor:
            cursor.execute("PRAGMA temp_store = FILE")
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    editor.execute("DELETE FROM axes_accessattempt")
    transaction.on_commit(rewrite_the_file, database.alias)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial"), ("axes", "0009_add_session_hash")]
    operations = [migrations.RunPython(wipe, migrations.RunPython.noop)]
