"""A zip for a Linux handheld's ports folder: the .pyxapp, and a script that PortMaster runs."""

import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from cabinet.cli.web_licences import files_of
from tools.release import NAME, PARTS, ROOT
from tools.release.icon import write_icon
from tools.release.licences import copy_licences

_APP, _FOLDER = "poker-cabinet.pyxapp", "pokercabinet"


def build(scratch: Path) -> Path:
    made, site = scratch / "made", scratch / "site"
    folder = made / _FOLDER
    folder.mkdir(parents=True)
    command = [sys.executable, "-m", "cabinet", "web", str(site)]
    subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    (site / _APP).rename(folder / _APP)
    script = made / f"{NAME}.sh"
    shutil.copyfile(PARTS / "handheld.sh", script)
    script.chmod(0o755)
    write_icon(folder / "icon.png")
    copy_licences(folder, {"segno": files_of(metadata.distribution("segno"))})
    return made
