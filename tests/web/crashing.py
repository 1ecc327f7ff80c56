"""The `farstar` command, with a server that is killed as it is about to commit, when a test says so.

The file `fuse` in the data folder holds the number of commits that may still go through. Each new server is a fork
of a process that has loaded the code and opened no campaign, so it starts at once and knows only what is on disk.
"""

import os
import signal
import sys
from functools import partial
from pathlib import Path

import uvicorn
from django.db import connections
from django.db.backends.signals import connection_created

from farstar.cli import main
from farstar.formats.native.adventures import ADVENTURE
from tests.campaign.tour import steps

FUSE = Path(sys.argv[sys.argv.index("--data") + 1]) / "fuse"
serve = uvicorn.Server.run


def before_statement(database, statement):
    writes_alone = statement.startswith(("INSERT", "UPDATE", "DELETE")) and not database.in_transaction
    if (writes_alone or statement == "COMMIT") and FUSE.exists():
        if not (left := int(FUSE.read_text())):
            FUSE.unlink()
            os.kill(os.getpid(), signal.SIGKILL)
        FUSE.write_text(str(left - 1))


def watch(connection, **_):
    connection.connection.set_trace_callback(partial(before_statement, connection.connection))


def serve_again_and_again(server, sockets):
    connections.close_all()
    connection_created.connect(watch)
    # Whatever is loaded on first use is loaded once.
    ADVENTURE.dumps(steps("frontier")[-1].campaign.adventure)
    while child := os.fork():
        signal.signal(signal.SIGTERM, lambda *_: os.kill(child, signal.SIGTERM))
        if os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) != -signal.SIGKILL:
            return
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    serve(server, sockets)


uvicorn.Server.run = serve_again_and_again
main()
