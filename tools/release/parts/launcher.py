"""What a desktop download runs."""

import sys

from cabinet.cli import main

if sys.argv[1:2] == ["web"]:
    sys.exit("cabinet: a download can't write the browser build, which needs the source")
# Pyxel's restart runs the command that Python was given.
sys.orig_argv = [sys.executable, *sys.argv[1:]]
sys.exit(main())
