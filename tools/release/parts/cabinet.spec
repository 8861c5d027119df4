# PyInstaller runs this, and gives it the names that are not imported here.
import json
import sys
from pathlib import Path

from tools.release import NAME, PARTS, ROOT, desktop
from tools.release.icon import write_icon

found = Analysis(
    [PARTS / "launcher.py"],
    pathex=[ROOT],
    hiddenimports=desktop.modules(),
    datas=desktop.data_files(),
    binaries=desktop.libraries(),
    excludes=desktop.UNUSED_MODULES,
)
binaries = [entry for entry in found.binaries if desktop.is_carried(*entry[:2])]
sources = [source for _, source, _ in (*binaries, *found.pure, *found.datas)]
Path(DISTPATH).with_name(desktop.SOURCES).write_text(json.dumps(sources), encoding="utf-8")

icon = None if sys.platform == "linux" else str(write_icon(Path(workpath, "icon.png")))
name = "poker-cabinet" if sys.platform == "linux" else NAME
program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name=name, console=False, icon=icon)
folder = COLLECT(program, binaries, found.datas, name=NAME, strip=sys.platform == "linux")
if sys.platform == "darwin":
    BUNDLE(folder, name=f"{NAME}.app", icon=icon)
