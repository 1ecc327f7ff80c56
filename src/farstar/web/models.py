"""The database. Events are the record; a snapshot only saves replaying them."""

from django.db import models


class Table(models.Model):
    """A campaign, or the home of one character that has none.

    `origin` stays the same through export and import, and for a character it is the character's id.
    With `approval`, the invitation only lets someone ask for a seat. `display` is the code in the link of the
    table display, which shows the invitation while `display_invites`.
    """

    id = models.CharField(primary_key=True, max_length=24)
    origin = models.CharField(max_length=80)
    owner = models.CharField(max_length=64, db_index=True)
    solo = models.BooleanField()
    founded = models.TextField()
    invitation = models.CharField(max_length=24, blank=True, db_index=True)
    approval = models.BooleanField(default=False, db_default=False)
    display = models.CharField(max_length=24, blank=True, db_index=True, default="", db_default="")
    display_invites = models.BooleanField(default=False, db_default=False)
    deleted = models.BooleanField(default=False)
    created = models.DateTimeField(auto_now_add=True)


class Snapshot(models.Model):
    """A recent state of a table: see `campaign/core/snapshots.py`."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True)
    campaign = models.TextField()


class HistoryPage(models.Model):
    """Some entries of a character's history, compressed. Snapshots name the page, and it never changes."""

    table = models.ForeignKey(Table, models.CASCADE, db_index=False)
    name = models.CharField(max_length=20)
    entries = models.BinaryField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("table", "name"), name="one_page_a_name"),)


class StoredPicture(models.Model):
    """A portrait or a map's picture, under the SHA-256 of its bytes."""

    digest = models.CharField(primary_key=True, max_length=64)
    data = models.BinaryField()


class PictureHolder(models.Model):
    """Says that a table, a library item or a revision names a picture: see `storage/pictures.py`."""

    holder = models.CharField(max_length=40)
    picture = models.ForeignKey(StoredPicture, models.DO_NOTHING, related_name="holders")

    class Meta:
        constraints = (models.UniqueConstraint(fields=("holder", "picture"), name="held_once"),)


class StoredEvent(models.Model):
    """One event. `audience` lists who is told of it, and `once` makes a repeated request act once.

    `checksum` lets an export trust the text without reading it. Events from older releases have none.
    """

    table = models.ForeignKey(Table, models.CASCADE, db_index=False)
    number = models.PositiveIntegerField()
    audience = models.TextField()
    once = models.CharField(max_length=64, null=True)
    event = models.TextField()
    checksum = models.IntegerField(null=True)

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


class Newcomer(models.Model):
    """Someone who has asked for a seat, and waits for the referee's answer or has been `refused`."""

    table = models.ForeignKey(Table, models.CASCADE, db_index=False)
    device = models.CharField(max_length=64)
    name = models.CharField(max_length=80)
    refused = models.BooleanField(default=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("table", "device"), name="one_request_a_device"),)


class RemoteReferee(models.Model):
    """A browser that a one-time link has signed in through the public address, by the hash of its key."""

    digest = models.CharField(primary_key=True, max_length=64)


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
    """An opponent or adventure of the referee's own, as JSON without its pictures. `origin` is the id inside it.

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
    """What undoes one change to a kept adventure: a `delta` of `size` bytes, and the row ids as they were.

    One from an older release has no delta, and holds in `before` the changed fields as they were.
    Once it is `undone`, it holds what redoes the change instead. Changes in one `run` may undo together.
    """

    kept = models.CharField(max_length=24, db_index=True)
    label = models.TextField()
    run = models.TextField()
    before = models.TextField()
    delta = models.TextField(null=True)
    row_ids = models.TextField(blank=True)
    size = models.PositiveIntegerField(default=0)
    undone = models.BooleanField(default=False)
