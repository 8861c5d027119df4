"""A folder served on loopback, and the flags of a Chromium that can reach nothing else."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

LOOPBACK = "127.0.0.1"
CHROMIUM_FLAGS = (
    f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}",
    "--disable-quic",
    "--enable-unsafe-swiftshader",
)


class Files(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        # Or the browser's own cache might pass for the service worker's.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *arguments: object) -> None:
        pass


@contextmanager
def served(folder: Path, port: int = 0) -> Iterator[str]:
    with ThreadingHTTPServer((LOOPBACK, port), partial(Files, directory=str(folder))) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://{LOOPBACK}:{server.server_port}/"
        server.shutdown()
