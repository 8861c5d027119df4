"""Lists the public Python names. Run in a release's checkout, it writes that release's sample."""

import ast
import inspect
import json
import pkgutil
from enum import Enum
from importlib import import_module

from cabinet.cartridges import GAMES


def public_modules():
    for package in ("cabinet.cards", "cabinet.core"):
        for module in pkgutil.iter_modules(import_module(package).__path__):
            yield f"{package}.{module.name}"
    yield "cabinet.cartridges"
    for game in GAMES:
        for part in ("cartridge", "rules", "coach"):
            yield f"cabinet.cartridges.{game.replace('-', '_')}.{part}"


def defined_in(module):
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in getattr(node, "targets", None) or [node.target]:
                yield from (each.id for each in ast.walk(target) if isinstance(each, ast.Name))
    yield from getattr(module, "__all__", ())


def parameters(thing):
    """Their names, each with "=" if it may be left out. None for what is not ours to call."""
    ours = getattr(thing, "__module__", "").startswith("cabinet")
    is_enum = isinstance(thing, type) and issubclass(thing, Enum | Exception | int)
    if not ours or is_enum or not (inspect.isclass(thing) or inspect.isfunction(thing)):
        return None
    given = inspect.signature(thing).parameters.values()
    return [each.name + "=" * (each.default is not each.empty) for each in given]


def surface():
    found = {}
    for module in map(import_module, public_modules()):
        for name in sorted(name for name in defined_in(module) if not name.startswith("_")):
            thing = getattr(module, name)
            found[f"{module.__name__}:{name}"] = parameters(thing)
            for part in vars(thing) if inspect.isclass(thing) else ():
                if not part.startswith("_"):
                    found[f"{module.__name__}:{name}.{part}"] = parameters(getattr(thing, part))
    return found


if __name__ == "__main__":
    print("{", ",\n".join(json.dumps({k: v})[1:-1] for k, v in surface().items()), "}", sep="\n")
