"""Write a PNG of every screen."""

import argparse
from pathlib import Path

from cabinet.hardware import palette
from cabinet.ui.layout import SHORTEST, fitting
from tools.gallery import module_names, visit

parser = argparse.ArgumentParser(prog="python -m tools.gallery", description=__doc__)
parser.add_argument("folder", type=Path)
parser.add_argument("module", nargs="?", choices=module_names(), help="only this one's screens")
parser.add_argument("--upright", type=int, nargs="?", const=SHORTEST.height, metavar="HEIGHT")
arguments = parser.parse_args()
shape = fitting(SHORTEST.width, arguments.upright or 0)
folder = arguments.folder.resolve()
folder.mkdir(parents=True, exist_ok=True)
for module_name in [arguments.module] if arguments.module else module_names():
    for name, rig in visit(module_name, shape):
        # At full brightness, even if the page is still fading in.
        palette.show(frame=0)
        rig.save_png(folder / f"{name}.png")
        print(folder / f"{name}.png")
