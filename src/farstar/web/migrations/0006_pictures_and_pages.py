from base64 import b64decode
from collections.abc import Callable
from typing import Any

from django.db import migrations, models
from pydantic_core import from_json, to_json

from farstar.campaign.core.pictures import Pictures, in_state, set_aside, set_aside_in_event


def _from_event(data: Any, found: Pictures) -> Any:
    set_aside_in_event(data, found)
    return data


def _from_snapshot(data: Any, found: Pictures) -> Any:
    return in_state(data, lambda shelf, thing: set_aside(shelf, thing, found))


def _from_adventure(data: Any, found: Pictures) -> Any:
    return set_aside("adventures", data, found)


# The model, its field of JSON, the kind of holder, the field that names the holder, and what takes pictures out.
PLACES: list[tuple[str, str, str, str, Callable[[Any, Pictures], Any]]] = [
    ("StoredEvent", "event", "table", "table_id", _from_event),
    ("Snapshot", "campaign", "table", "table_id", _from_snapshot),
    ("LibraryItem", "text", "item", "id", _from_adventure),
    ("Revision", "before", "revision", "id", _from_adventure),
]


def set_pictures_aside(apps: Any, editor: Any) -> None:
    """Works on plain JSON and one row at a time, so it needs no model of today and little memory."""
    stored, holders = apps.get_model("web", "StoredPicture"), apps.get_model("web", "PictureHolder")
    for model, field, kind, owner, take_out in PLACES:
        rows = apps.get_model("web", model).objects
        likely = models.Q.create([(f"{field}__contains", word) for word in ('"image"', '"portraits"')], "OR")
        for key in list(rows.filter(likely).values_list("pk", flat=True)):
            text, holder = rows.filter(pk=key).values_list(field, owner).get()
            found: Pictures = {}
            try:
                data = from_json(text)
            except ValueError:  # A damaged row stays as it is.
                continue
            data = take_out(data, found) if isinstance(data, dict) else data
            for digest, picture in found.items():
                if not stored.objects.filter(digest=digest).exists():
                    stored.objects.create(digest=digest, data=b64decode(picture))
                holders.objects.get_or_create(holder=f"{kind} {holder}", picture_id=digest)
            if found:
                rows.filter(pk=key).update(**{field: to_json(data).decode()})


def _id() -> tuple[str, Any]:
    return "id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")


class Migration(migrations.Migration):
    dependencies = [
        ("web", "0005_model_names"),
    ]

    operations = [
        migrations.AddField("storedevent", "checksum", models.IntegerField(null=True)),
        migrations.AddField("revision", "delta", models.TextField(null=True)),
        migrations.CreateModel(
            name="StoredPicture",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("data", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="PictureHolder",
            fields=[
                _id(),
                ("holder", models.CharField(max_length=40)),
                (
                    "picture",
                    models.ForeignKey("web.storedpicture", models.DO_NOTHING, related_name="holders"),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("holder", "picture"), name="held_once")]
            },
        ),
        migrations.CreateModel(
            name="HistoryPage",
            fields=[
                _id(),
                ("table", models.ForeignKey("web.table", models.CASCADE, db_index=False)),
                ("name", models.CharField(max_length=20)),
                ("entries", models.BinaryField()),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("table", "name"), name="one_page_a_name")]
            },
        ),
        migrations.RunPython(set_pictures_aside),
    ]
