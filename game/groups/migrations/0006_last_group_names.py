from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def name_former_groups(apps: Any, editor: Any) -> None:
    names = apps.get_model("groups", "Group").objects.filter(pk=OuterRef("group")).values("name")
    former = apps.get_model("groups", "Member")._base_manager.exclude(removed_at=None)
    former.update(last_group_name=Subquery(names))


class Migration(migrations.Migration):
    dependencies = [("groups", "0005_owners_and_uploads")]
    operations = [migrations.RunPython(name_former_groups, migrations.RunPython.noop)]
