"""The museum's hall and rooms."""

from collections.abc import Iterator

from cabinet.features.museum.hall import rooms
from tools.rig import Rig


def scenes(rig: Rig) -> Iterator[str]:
    rig.frames()
    rig.choose("Museum")
    yield "hall"
    for cartridge, room in rooms():
        rig.key("RETURN")
        for frame in ("early", "late"):
            rig.frames(118)
            yield f"{cartridge.game}.start-up-{frame}"
        rig.key("SPACE")
        for leaf in range(len(room.leaves)):
            yield f"{cartridge.game}.story-{leaf + 1}"
            rig.key("RIGHT")
        rig.frames(120)
        yield f"{cartridge.game}.exhibit"
        rig.key("RETURN", "TAB")
        rig.frames(120)
        rig.key("RETURN")
        rig.frames(130)
        yield f"{cartridge.game}.exhibit-touched"
        rig.key("RIGHT")
        yield f"{cartridge.game}.door"
        rig.key("ESCAPE", "RIGHT")
