"""Which of Pyxel's web engines the page loads from the CDN."""

import re

from cabinet.cli.arguments import BadInput

TESTED = "2.6.2"
# A tag can be moved, and a commit cannot.
_TESTED_COMMIT = "0ac6f5fbe1b8d337c6f37648f353c12ac7abbdb2"
_NEVER_BUILT = "2.6.3"


def address(version: str) -> str:
    found = re.fullmatch(r"2\.([1-9]\d?)\.(0|[1-9]\d?)", version, re.ASCII)
    if not found or (int(found[1]), int(found[2])) < (6, 2):
        raise BadInput(
            f"--engine: {version[:20]!r} is not a Pyxel 2 from {TESTED} on, such as 2.9.9"
        )
    if version == _NEVER_BUILT:
        raise BadInput(f"--engine: Pyxel {version} was released without a web engine")
    revision = _TESTED_COMMIT if version == TESTED else version
    return f"https://cdn.jsdelivr.net/gh/kitao/pyxel@{revision}/wasm/pyxel.js"
