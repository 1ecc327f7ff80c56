from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("web", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Kept",
            fields=[
                ("id", models.CharField(max_length=24, primary_key=True, serialize=False)),
                ("kind", models.CharField(db_index=True, max_length=24)),
                ("origin", models.CharField(max_length=80)),
                ("system", models.CharField(max_length=80)),
                ("name", models.CharField(max_length=80)),
                ("text", models.TextField()),
                ("deleted", models.BooleanField(default=False)),
                ("changed", models.DateTimeField(auto_now=True)),
            ],
        ),
    ]
