"""The database. Events are the record; a snapshot only saves replaying them."""

from django.db import models


class Table(models.Model):
    """A campaign, or the home of one character that has none.

    `origin` stays the same through export and import, and for a character it is the character's id.
    """

    id = models.CharField(primary_key=True, max_length=24)
    origin = models.CharField(max_length=80)
    owner = models.CharField(max_length=64, db_index=True)
    solo = models.BooleanField()
    founded = models.TextField()
    invitation = models.CharField(max_length=24, blank=True, db_index=True)
    deleted = models.BooleanField(default=False)
    created = models.DateTimeField(auto_now_add=True)


class Snapshot(models.Model):
    table = models.OneToOneField(Table, models.CASCADE, primary_key=True)
    campaign = models.TextField()


class StoredEvent(models.Model):
    """One event. `audience` lists who is told of it, and `once` makes a repeated request act once."""

    table = models.ForeignKey(Table, models.CASCADE, db_index=False)
    number = models.PositiveIntegerField()
    audience = models.TextField()
    once = models.CharField(max_length=64, null=True)
    event = models.TextField()

    class Meta:
        db_table = "web_logged"
        constraints = (
            models.UniqueConstraint(fields=("table", "number"), name="one_event_a_number"),
            models.UniqueConstraint(fields=("table", "once"), name="one_event_a_request"),
        )


class SeatHolder(models.Model):
    """The device that holds a seat, by the hash of its token, and the link that would move it to another."""

    table = models.ForeignKey(Table, models.CASCADE)
    seat = models.CharField(max_length=80)
    device = models.CharField(max_length=64, blank=True, db_index=True)
    link = models.CharField(max_length=24, blank=True, db_index=True)

    class Meta:
        db_table = "web_sitting"
        constraints = (models.UniqueConstraint(fields=("table", "seat"), name="one_device_a_seat"),)


class StoredDraft(models.Model):
    """A character in the wizard. One begun at a table belongs to its seat there, whatever the device."""

    id = models.CharField(primary_key=True, max_length=24)
    owner = models.CharField(max_length=80, db_index=True)
    table = models.ForeignKey(Table, models.CASCADE, null=True)
    draft = models.TextField()
    deleted = models.BooleanField(default=False)
    changed = models.DateTimeField(auto_now=True)

    class Meta:
        db_table = "web_unfinished"


class LibraryItem(models.Model):
    """An opponent or adventure of the referee's own, as the text of its file. `origin` is the id inside it.

    `row_ids` is the workshop's, as JSON: see `workshop/versions.py`.
    """

    id = models.CharField(primary_key=True, max_length=24)
    kind = models.CharField(max_length=24, db_index=True)
    origin = models.CharField(max_length=80)
    system = models.CharField(max_length=80)
    name = models.CharField(max_length=80)
    text = models.TextField()
    row_ids = models.TextField(default="{}")
    deleted = models.BooleanField(default=False)
    changed = models.DateTimeField(auto_now=True)

    class Meta:
        db_table = "web_kept"


class Revision(models.Model):
    """What undoes one change to a kept adventure: its fields and row ids as they were, `size` letters in all.

    Once it is `undone`, it holds what redoes the change instead. Changes in one `run` may undo together.
    """

    kept = models.CharField(max_length=24, db_index=True)
    label = models.TextField()
    run = models.TextField()
    before = models.TextField()
    row_ids = models.TextField(blank=True)
    size = models.PositiveIntegerField(default=0)
    undone = models.BooleanField(default=False)
