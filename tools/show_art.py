"""Write one sheet of tools/art as an enlarged PNG, to look at while drawing."""

import argparse
from pathlib import Path

from PIL import Image

from cabinet.hardware import colours, palette
from tools import art


def picture(pixels: bytes, width: int, rgb: list[int]) -> Image.Image:
    """Colour numbers as a picture."""
    image = Image.frombytes("P", (width, len(pixels) // width), pixels)
    image.putpalette(b"".join(colour.to_bytes(3) for colour in rgb))
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheet", help="a module of tools/art, such as deck")
    parser.add_argument("png", type=Path)
    parser.add_argument("--scale", type=int, default=2)
    parser.add_argument("--own", nargs=6, metavar="RRGGBB", help="the scene's own colours")
    arguments = parser.parse_args()

    palette.use(tuple(int(rgb, 16) for rgb in arguments.own or ()))
    palette.light(colours.CLEAR, 0x203040)
    palette.show(frame=0)
    canvas, _ = art.sheet(arguments.sheet)
    image = picture(b"".join(map(bytes, canvas.rows)), canvas.width, palette.shown())
    size = (image.width * arguments.scale, image.height * arguments.scale)
    image.resize(size, Image.Resampling.NEAREST).save(arguments.png)


if __name__ == "__main__":
    main()
