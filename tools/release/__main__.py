"""Build the downloads: a folder for this system that needs no Python, and a zip for handhelds."""

import argparse
import platform
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from cabinet import __version__
from tools.release import ROOT, desktop, handheld

_BUILDERS = {"desktop": desktop.build, "handheld": handheld.build}


def zipped(folder: Path, archive: Path) -> Path:
    archive = archive.with_name(f"{archive.name}.zip")
    if sys.platform == "darwin":
        # An application holds links, which Python's zip would turn into copies.
        subprocess.run(["ditto", "-c", "-k", folder, archive], check=True)
    else:
        shutil.make_archive(str(archive.with_suffix("")), "zip", folder)
    return archive


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.release", description=__doc__)
    parser.add_argument("--only", choices=_BUILDERS)
    parser.add_argument("--out", metavar="DIR", type=Path, default=ROOT / "dist")
    arguments = parser.parse_args()
    out = arguments.out.absolute()
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        parser.error(f"--out can't be {out}: {str(error.strerror).lower()}")
    system = f"{platform.system().replace('Darwin', 'macos')}-{platform.machine()}".lower()
    for kind in [arguments.only] if arguments.only else _BUILDERS:
        with TemporaryDirectory() as scratch:
            folder = _BUILDERS[kind](Path(scratch))
            name = f"poker-cabinet-{__version__}-{system if kind == 'desktop' else kind}"
            archive = zipped(folder, out / name)
        print(f"Wrote {archive} ({archive.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    main()
