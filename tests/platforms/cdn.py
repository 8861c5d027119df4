"""A proxy on loopback that answers the CDN's addresses from local files, and refuses all others.

It makes no connection of its own, so a browser that is sent through it can reach nothing outside.
"""

import os
import ssl
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

from tests.platforms import needs
from tools.loopback import LOOPBACK, Files

HOST = "cdn.jsdelivr.net"
# Written out, so that a page which asks for any other engine gets nothing.
_FOLDERS = {
    "/gh/kitao/pyxel@0ac6f5fbe1b8d337c6f37648f353c12ac7abbdb2/": "",
    "/pyodide/v0.29.3/full/": "node_modules/pyodide/",
}
RUNTIME = os.environ.get("CABINET_WEB_RUNTIME")
needs_engine = pytest.mark.skipif(not RUNTIME, reason="needs a runtime in CABINET_WEB_RUNTIME")


class _Files(Files):
    def translate_path(self, path):
        for address, folder in _FOLDERS.items():
            if path.startswith(address):
                return super().translate_path(folder + path.removeprefix(address))
        return os.devnull + "/nothing"

    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()


class _Proxy(BaseHTTPRequestHandler):
    def do_CONNECT(self):
        if self.path != f"{HOST}:443" or not self.server.online:
            self.send_error(403)
            return
        self.send_response(200)
        self.end_headers()
        with suppress(OSError), self.server.tls.wrap_socket(self.request, server_side=True) as line:
            _Files(line, self.client_address, self.server, directory=Path(RUNTIME))

    def log_message(self, *arguments):
        pass


@contextmanager
def proxy():
    """Its `address` is host:port. Set its `online` to False to cut the line."""
    with ThreadingHTTPServer((LOOPBACK, 0), _Proxy) as server:
        server.online, server.address = True, f"{LOOPBACK}:{server.server_port}"
        server.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        needs.module("trustme").CA().issue_cert(HOST).configure_cert(server.tls)
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()
