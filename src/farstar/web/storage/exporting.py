"""Writing a stored campaign out as its file, a piece at a time."""

from collections.abc import Generator, Iterator
from hashlib import sha256

from farstar.campaign.core.state import Campaign
from farstar.formats.native.campaigns import campaign_chunks
from farstar.web.models import Table
from farstar.web.storage import pictures, progress, salvage, store
from farstar.web.storage.progress import Progress


def export_campaign(table: Table, campaign: Campaign, job: str) -> Generator[bytes, None, None]:
    """The pieces of the file of a campaign.

    Args:
        table: Where it is stored.
        campaign: As it stood when the export was asked for. Later events are left out, so play can go on.
        job: The key under which progress is reported.
    """
    digests, replaced = pictures.held_by(pictures.of_table(table.id)), {}
    done, total = 0, len(digests) + campaign.events

    def step() -> None:
        nonlocal done
        done += 1
        progress.report(job, Progress("writing", min(done / total, 1)))

    def all_pictures() -> Iterator[bytes]:
        for digest in digests:
            data = pictures.fetch_bytes(digest)
            if (actual := sha256(data).hexdigest()) != digest:
                replaced[digest] = actual
            step()
            yield data

    def all_events() -> Iterator[str]:
        for text in salvage.texts(table, campaign):
            # A lost picture goes out as its grey stand-in, which has another hash.
            for lost, stand_in in replaced.items():
                text = text.replace(lost, stand_in)
            step()
            yield text

    outcome = Progress("stopped")
    try:
        yield from campaign_chunks(table.origin, store.founded(table), all_events(), all_pictures())
        outcome = Progress("done", 1)
    finally:
        progress.report(job, outcome)
