"""An HTTP proxy that collects a browser's faults, since WebKit's driver has no way to read the console.

It adds `lookout.js` to each page, and passes requests to one server only.
"""

from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import httpx

from tests.browser.pages import CUT_OFF, HANDLED

SCRIPT = Path(__file__).with_suffix(".js").read_bytes()
FRAMING = {"connection", "proxy-connection", "content-length", "transfer-encoding", "accept-encoding"}


class Relay(BaseHTTPRequestHandler):
    """It speaks HTTP/1.0, so a reply ends when its connection does, and a stream needs no framing."""

    def do_GET(self):
        body, url = self.rfile.read(int(self.headers.get("Content-Length", 0))), self.server.url
        with suppress(ConnectionError, httpx.TransportError):
            if self.path == f"{url}/lookout.js":
                self._reply(200, [("Content-Type", "text/javascript")], [SCRIPT])
            elif self.path == f"{url}/lookout":
                # To WebKit, a request is cut off when its page is left.
                said = body.decode().partition(": ")[2]
                if not (HANDLED.search(said) or CUT_OFF.search(said)):
                    self.server.faults.append(body.decode())
                self._reply(204, [], [])
            elif self.path.startswith(f"{url}/"):
                self._pass_on(body)
            else:
                self._reply(403, [], [])

    do_POST = do_GET

    def _pass_on(self, body):
        headers = [pair for pair in self.headers.items() if pair[0].lower() not in FRAMING]
        request = httpx.Request(self.command, self.path, headers=headers, content=body)
        reply = self.server.transport.handle_request(request)
        try:
            status, parts = reply.status_code, reply.iter_raw()
            if status >= 500 or (status >= 400 and "/static/" in self.path):
                self.server.faults.append(f"{status} from {self.path}")
            if reply.headers.get("content-type", "").startswith("text/html"):
                parts = [reply.read().replace(b"<head>", b'<head><script src="/lookout.js"></script>', 1)]
            self._reply(
                status, [pair for pair in reply.headers.multi_items() if pair[0] not in FRAMING], parts
            )
        finally:
            reply.close()

    def _reply(self, status, headers, parts):
        self.send_response_only(status)
        for name, value in headers:
            self.send_header(name, value)
        self.end_headers()
        for part in parts:
            self.wfile.write(part)

    def log_message(self, *_):
        pass


class Lookout(ThreadingHTTPServer):
    # A page asks for dozens of modules at once.
    request_queue_size = 128

    def __init__(self, url):
        super().__init__(("127.0.0.1", 0), Relay)
        self.url, self.faults, self.transport = url, [], httpx.HTTPTransport(verify=False)
        self.address = f"127.0.0.1:{self.server_port}"


@contextmanager
def watching(url):
    with Lookout(url) as lookout:
        Thread(target=lookout.serve_forever, daemon=True).start()
        try:
            yield lookout
        finally:
            lookout.shutdown()
