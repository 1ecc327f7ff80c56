import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("web", "0006_pictures_and_pages"),
    ]

    operations = [
        migrations.CreateModel(
            name="RemoteReferee",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
            ],
        ),
        migrations.AddField(
            model_name="table",
            name="approval",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="table",
            name="display",
            field=models.CharField(blank=True, db_default="", db_index=True, default="", max_length=24),
        ),
        migrations.AddField(
            model_name="table",
            name="display_invites",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.CreateModel(
            name="Newcomer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("device", models.CharField(max_length=64)),
                ("name", models.CharField(max_length=80)),
                ("refused", models.BooleanField(default=False)),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.CASCADE, to="web.table"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("table", "device"), name="one_request_a_device")
                ],
            },
        ),
    ]
