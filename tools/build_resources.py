"""Build resources.pyxres and the font files from the sources in tools/art, audio and type."""

import argparse
import json
import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pyxel

from cabinet.hardware import resources
from tools import art, audio
from tools.type import font_files

REPOSITORY = Path(__file__).resolve().parent.parent
FONTS = Path("cabinet", "hardware", "fonts")


def fill_image_banks() -> dict[str, list[int]]:
    banks: list[pyxel.Image] = []
    sprites: dict[str, list[int]] = {}
    for sheet_name in art.sheet_names():
        # Cards are drawn most, and in one column each lies together in memory, which is quicker.
        canvas, places = art.sheet(sheet_name, 0 if sheet_name == "deck" else art.SHEET_WIDTH)
        if twice := sprites.keys() & places.keys():
            raise ValueError(f"{sheet_name} draws {sorted(twice)} a second time")
        sprites |= {name: [len(banks), *place] for name, place in places.items()}
        image = pyxel.Image(canvas.width, canvas.height)
        image.data_ptr()[:] = [colour for row in canvas.rows for colour in row]
        banks.append(image)
    pyxel.images[: len(banks)] = banks
    return sprites


def fill_sound_banks() -> dict[str, list[int]]:
    sounds: list[pyxel.Sound] = []
    musics: list[pyxel.Music] = []
    tracks = {}
    for name, voices in audio.tracks().items():
        tracks[name] = list(range(len(sounds), len(sounds) + len(voices)))
        for voice in voices:
            sound = pyxel.Sound()
            sound.notes[:], sound.tones[:] = voice.notes, voice.tones
            sound.volumes[:], sound.effects[:] = voice.volumes, voice.effects
            sound.speed = voice.speed
            sounds.append(sound)
        if len(voices) > 2:
            musics.append(pyxel.Music())
            musics[-1].set(*([number] for number in tracks[name]))
    pyxel.sounds[: len(sounds)] = sounds
    pyxel.musics[: len(musics)] = musics
    return tracks


def ready_members(
    sprites: dict[str, list[int]], tracks: dict[str, list[int]]
) -> Iterator[tuple[str, bytes | str]]:
    """What the cabinet itself reads: the contents of Pyxel's banks, with no parsing left to do."""
    images = list(pyxel.images)
    sizes = [(image.width, image.height) for image in images]
    index = {"images": sizes, "sprites": sprites, "tracks": tracks}
    yield resources.INDEX_MEMBER, json.dumps(index)
    for number, image in enumerate(images):
        yield resources.IMAGE_MEMBER.format(number), bytes(image.data_ptr())
    for name, voices in audio.tracks().items():
        yield resources.TRACK_MEMBER.format(name), json.dumps([each.spelt() for each in voices])


def build(root: Path) -> None:
    (root / FONTS).mkdir(parents=True, exist_ok=True)
    for name, text in font_files().items():
        (root / FONTS / f"{name}.bdf").write_text(text, "ascii", newline="\n")

    os.environ["SDL_AUDIODRIVER"] = "dummy"
    pyxel.init(16, 16, headless=True)
    sprites, tracks = fill_image_banks(), fill_sound_banks()
    with TemporaryDirectory(dir=root) as scratch:
        built = Path(scratch, resources.FILE_NAME)
        pyxel.save(str(built))
        with ZipFile(built, "a") as archive:
            for name, data in ready_members(sprites, tracks):
                archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
        built.replace(root / resources.FILE_NAME)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", nargs="?", type=Path, default=REPOSITORY, help="where to write")
    build(parser.parse_args().root.resolve())
