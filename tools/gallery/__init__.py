"""Pictures of every screen.

Each module here has `scenes(rig)`, which drives the cabinet and yields a name whenever the screen
is ready for its picture.
"""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules

from cabinet.ui import layout
from cabinet.ui.layout import WIDE, Layout
from tools.rig import Rig


def module_names() -> list[str]:
    return [module.name for module in iter_modules(__path__) if module.name != "__main__"]


def visit(module_name: str, shape: Layout = WIDE) -> Iterator[tuple[str, Rig]]:
    """Upright, it leaves out the screens that have no such layout."""
    rig = Rig(shape=shape)
    for name in import_module(f"{__name__}.{module_name}").scenes(rig):
        if layout.now() == shape:
            yield f"{module_name.replace('_', '-')}.{name}", rig
