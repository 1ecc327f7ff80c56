from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("web", "0002_kept"),
    ]

    operations = [
        migrations.CreateModel(
            name="Revision",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kept", models.CharField(db_index=True, max_length=24)),
                ("label", models.TextField()),
                ("run", models.TextField()),
                ("before", models.TextField()),
            ],
        ),
    ]
