import json
import subprocess
import sys
from hashlib import md5
from zipfile import ZipFile

from cabinet.hardware import resources, sound
from tests.tiers import slow
from tools.build_resources import FONTS, REPOSITORY


def members(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@slow
def test_the_built_files_are_what_their_sources_give(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "tools.build_resources", tmp_path], cwd=REPOSITORY, check=True
    )
    advice = "run python -m tools.build_resources"
    same = members(tmp_path / resources.FILE_NAME) == members(REPOSITORY / resources.FILE_NAME)
    assert same, advice
    built, kept = (
        {file.name: file.read_text() for file in (root / FONTS).iterdir()}
        for root in (tmp_path, REPOSITORY)
    )
    assert built == kept, advice


@slow
def test_our_reader_and_pyxels_own_agree(hardware, tmp_path):
    program = (
        "import json, sys, pyxel, hashlib; pyxel.init(16, 16, headless=True);"
        " pyxel.load(sys.argv[1]);"
        " images = [hashlib.md5(bytes(each.data_ptr())).hexdigest() for each in pyxel.images];"
        " sounds = [[*map(list, (s.notes, s.tones, s.volumes, s.effects)), s.speed]"
        " for s in pyxel.sounds];"
        " json.dump([images, sounds], open(sys.argv[2], 'w'))"
    )
    subprocess.run([sys.executable, "-c", program, resources.path(), tmp_path / "out"], check=True)
    images, sounds = json.loads((tmp_path / "out").read_text())
    names = resources.index()
    for bank in {place[0] for place in names["sprites"].values()}:
        assert md5(bytes(resources.image_bank(bank).data_ptr())).hexdigest() == images[bank]
    for name, numbers in names["tracks"].items():
        ours = [
            [*map(list, (s.notes, s.tones, s.volumes, s.effects)), s.speed]
            for s in sound.sounds(name, 0)
        ]
        assert ours == [sounds[number] for number in numbers]
