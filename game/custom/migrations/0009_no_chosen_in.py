from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("custom", "0008_one_pupil_to_a_record")]
    operations = [migrations.RemoveField(model_name="setentrant", name="chosen_in")]
