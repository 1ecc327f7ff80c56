from django.db import migrations

NAMES = {"Logged": "StoredEvent", "Sitting": "SeatHolder", "Unfinished": "StoredDraft", "Kept": "LibraryItem"}


class Migration(migrations.Migration):
    """Only the classes are renamed. The tables keep their names, so one query reads a backup of any age."""

    dependencies = [
        ("web", "0004_redo"),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RenameModel(old, new),
                migrations.AlterModelTable(new, f"web_{old.lower()}"),
            ]
        )
        for old, new in NAMES.items()
    ]
