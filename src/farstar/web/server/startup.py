"""Starting the server."""

import errno
import gc
import os
import secrets
import socket
import sqlite3
import tempfile
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Thread

import django
import uvicorn
from django.core.handlers.asgi import ASGIHandler
from filelock import FileLock, Timeout
from platformdirs import user_data_path

from farstar.errors import FarstarError, FileError
from farstar.formats.native.files import write_bytes
from farstar.systems import all_systems
from farstar.web import settings
from farstar.web.server import notify, public
from farstar.web.storage import backups


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        notify.close()
        await super().shutdown(sockets)


def set_up(folder: Path, lan: bool = False, new_link: bool = False, restore: bool = False) -> None:
    """Starts Django on the data in `folder`, creating or migrating it as needed."""
    with _keeping(folder):
        backups.check(folder, restore)
        settings.SECRET_KEY, settings.FARSTAR_LAN = _secret(folder, new_link), lan
    settings.DATABASES["default"]["NAME"] = folder / backups.DATABASE
    os.environ["DJANGO_SETTINGS_MODULE"] = settings.__name__
    django.setup()
    from farstar.web.storage.database import prepare
    from farstar.web.storage.importing import clear_unfinished
    from farstar.web.storage.store import NotSaved

    if backup := prepare(folder):
        print(f"Updated the data for this version. The old data is kept in {backup}")
    with suppress(NotSaved):
        clear_unfinished()


def run(
    port: int,
    folder: Path | None,
    lan: bool,
    browser: bool,
    new_link: bool,
    restore: bool = False,
    public_url: str = "",
) -> None:
    """Serves the data in `folder`, or in the user's own data folder, until Ctrl+C. Port 0 takes any free one.

    `lan` lets other devices connect, `browser` opens the referee's link, `new_link` replaces that link's secret,
    and `restore` goes back to a backup if the database is damaged. `public_url` is where a proxy serves it.
    """
    settings.FARSTAR_PUBLIC_HOST = public.public_host(public_url) if public_url else ""
    folder = (folder or user_data_path("farstar", appauthor=False)).absolute()
    with _claimed(folder), _listen(port, lan) as listener:
        settings.FARSTAR_PORT = listener.getsockname()[1]
        set_up(folder, lan, new_link, restore)
        with backups.every_day(folder):
            _serve(listener, folder, lan, browser)


def _serve(listener: socket.socket, folder: Path, lan: bool, browser: bool) -> None:
    from farstar.web import urls  # noqa: F401  Loaded now, so that the first page does not wait.
    from farstar.web.server.guard import guarded
    from farstar.web.server.signing_in import LINK_MINUTES, new_link

    all_systems()
    # Otherwise each full collection walks all the code and rules, and holds up some page for 80 ms.
    gc.collect()
    gc.freeze()
    link = f"http://127.0.0.1:{settings.FARSTAR_PORT}/referee/{settings.SECRET_KEY}"
    phones = "Phones on this network can join." if lan else "To let phones join, start it with --lan."
    print(f"Farstar is running. The referee's link, to keep to yourself:\n\n  {link}\n")
    app = guarded(ASGIHandler())
    if host := settings.FARSTAR_PUBLIC_HOST:
        app = public.behind_proxy(app, host)
        print(
            f"To referee from another device, open this once, within {LINK_MINUTES} minutes:\n\n  {new_link()}\n"
        )
        phones = f"Invited players can join at https://{host}, if your proxy passes it to port {settings.FARSTAR_PORT}."
    print(f"{phones}\nEverything is saved in {folder}\nPress Ctrl+C to stop.", flush=True)
    if browser:
        Thread(target=webbrowser.open, args=(link,), daemon=True).start()
    config = uvicorn.Config(
        app,
        interface="asgi3",
        # Windows's usual loop closes the listening port if a phone drops a connection as it is being accepted.
        loop="asyncio:SelectorEventLoop",
        lifespan="off",
        ws="none",
        log_level="error",
        proxy_headers=False,
        server_header=False,
        # A connection closed just as it is reused loses the request, so let the client close first.
        timeout_keep_alive=120,
        timeout_graceful_shutdown=3,
    )
    with suppress(KeyboardInterrupt):
        Server(config).run([listener])


@contextmanager
def _claimed(folder: Path) -> Iterator[None]:
    """One server to a folder. The lock is the operating system's, so it ends with a killed process."""
    with ExitStack() as held:
        with _keeping(folder):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
            try:
                held.enter_context(FileLock(folder / "farstar.lock", timeout=0))
            except Timeout:
                raise FarstarError(
                    f"Farstar is already running on the data in {folder}. Use that one, stop it first with "
                    "Ctrl+C, or choose another folder with --data."
                ) from None
        yield


def _listen(port: int, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port), backlog=512)
    except OSError as error:
        busy = (
            "is in use, perhaps by another Farstar" if error.errno == errno.EADDRINUSE else "cannot be opened"
        )
        raise FarstarError(f"Port {port} {busy}. Choose another with --port.") from None
    # Small replies must not wait for the previous one's acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _secret(folder: Path, renew: bool) -> str:
    path = folder / "referee-secret"
    path.touch(mode=0o600)
    if renew or len(path.read_bytes().strip()) < 32:
        write_bytes(path, secrets.token_urlsafe(24).encode(), overwrite=True)
    return path.read_text("latin-1").strip()


@contextmanager
def _keeping(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise FileError(
            f"Cannot keep data in {folder}: {cause}. Choose another folder with --data."
        ) from None
