import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Table",
            fields=[
                ("id", models.CharField(max_length=24, primary_key=True, serialize=False)),
                ("origin", models.CharField(max_length=80)),
                ("owner", models.CharField(db_index=True, max_length=64)),
                ("solo", models.BooleanField()),
                ("founded", models.TextField()),
                ("invitation", models.CharField(blank=True, db_index=True, max_length=24)),
                ("deleted", models.BooleanField(default=False)),
                ("created", models.DateTimeField(auto_now_add=True)),
            ],
        ),
        migrations.CreateModel(
            name="Snapshot",
            fields=[
                (
                    "table",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="web.table",
                    ),
                ),
                ("campaign", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="Unfinished",
            fields=[
                ("id", models.CharField(max_length=24, primary_key=True, serialize=False)),
                ("owner", models.CharField(db_index=True, max_length=80)),
                ("draft", models.TextField()),
                ("deleted", models.BooleanField(default=False)),
                ("changed", models.DateTimeField(auto_now=True)),
                (
                    "table",
                    models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, to="web.table"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Sitting",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.CharField(max_length=80)),
                ("device", models.CharField(blank=True, db_index=True, max_length=64)),
                ("link", models.CharField(blank=True, db_index=True, max_length=24)),
                ("table", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="web.table")),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("table", "seat"), name="one_device_a_seat")],
            },
        ),
        migrations.CreateModel(
            name="Logged",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("audience", models.TextField()),
                ("once", models.CharField(max_length=64, null=True)),
                ("event", models.TextField()),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.CASCADE, to="web.table"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("table", "number"), name="one_event_a_number"),
                    models.UniqueConstraint(fields=("table", "once"), name="one_event_a_request"),
                ],
            },
        ),
    ]
