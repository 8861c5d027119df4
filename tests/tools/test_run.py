"""tools/run.py, in a checkout of its own whose project installs at once."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tools import run

# In place of pip, which would need the package index.
PIP = """
import pathlib, sysconfig
for name in ("cabinet", "pyxel"):
    pathlib.Path(sysconfig.get_path("purelib"), name + ".py").write_text("print('playing')")
"""


@pytest.fixture
def play(tmp_path, monkeypatch, capfd):
    """Runs `play`, and says whether it had to install."""
    environment, create = tmp_path / ".venv", run.venv.create

    def create_with_mock_pip(folder, clear, with_pip, symlinks):
        create(folder, clear=clear, symlinks=symlinks)
        next(folder.rglob("site-packages")).joinpath("pip.py").write_text(PIP)

    def play():
        assert run.main("play") == 0
        out, err = capfd.readouterr()
        assert out.strip() == "playing"
        return "Installing" in err

    (tmp_path / "pyproject.toml").write_text("one")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setattr(run.venv, "create", create_with_mock_pip)
    monkeypatch.setattr(run, "PYTHON", environment / run.PYTHON.relative_to(run.ENVIRONMENT))
    monkeypatch.setattr(run, "ENVIRONMENT", environment)
    monkeypatch.setattr(run, "ROOT", tmp_path)
    return play


def lose_python(root):
    for file in run.PYTHON.parent.glob("python*"):
        file.unlink()
    run.PYTHON.symlink_to(root / "an-uninstalled-python")


MISHAPS = {
    "a newer project": lambda root: (root / "pyproject.toml").write_text("two"),
    "its Python is gone": lose_python,
    "a package is gone": lambda root: next(root.rglob("pyxel.py")).unlink(),
    "its packages are another Python's": lambda root: shutil.rmtree(next(root.rglob("site-*"))),
}


@pytest.mark.parametrize("mishap", MISHAPS.values(), ids=MISHAPS)
def test_it_installs_once_and_again_after_a_mishap(play, tmp_path, mishap):
    assert (play(), play()) == (True, False)
    mishap(tmp_path)
    assert (play(), play()) == (True, False)


def test_an_old_python_is_told_which_is_needed():
    old = "import runpy, sys; sys.version_info = (3, 9)\n"
    old += "runpy.run_path(sys.argv[1], None, '__main__')"
    done = subprocess.run([sys.executable, "-c", old, Path(run.__file__)], capture_output=True)
    assert done.returncode == 2 and b"needs Python 3.11 or later" in done.stderr
