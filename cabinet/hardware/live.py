"""Pyxel's values that change from frame to frame, such as the place of the mouse."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pyxel

# Python gets to a module's `__getattr__` only by raising an error, which costs more than the read.
live: Callable[[str], Any] = vars(pyxel).get("__getattr__", partial(getattr, pyxel))
