"""Write a PNG of every screen."""

import argparse
from pathlib import Path

from cabinet.hardware import palette
from tools.gallery import module_names, visit

parser = argparse.ArgumentParser(prog="python -m tools.gallery", description=__doc__)
parser.add_argument("folder", type=Path)
parser.add_argument("module", nargs="?", choices=module_names(), help="only this one's screens")
arguments = parser.parse_args()
folder = arguments.folder.resolve()
folder.mkdir(parents=True, exist_ok=True)
for module_name in [arguments.module] if arguments.module else module_names():
    for name, rig in visit(module_name):
        # At full brightness, even if the page is still fading in.
        palette.show(frame=0)
        rig.save_png(folder / f"{name}.png")
        print(folder / f"{name}.png")
