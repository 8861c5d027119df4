"""How the trainer has Numba compile its functions."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit, types
from numba.extending import overload_method

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])


def compiled(function: FunctionT, **options: Any) -> FunctionT:
    return cast(FunctionT, njit(function, fastmath=True, error_model="numpy", **options))


def lean(function: FunctionT) -> FunctionT:
    """Compile a function that allocates nothing, and so need not count references."""
    return compiled(function, _nrt=False)


@overload_method(types.Integer, "bit_count")
def _bit_count(number: Any) -> Any:
    """Numba lacks `int.bit_count`. The compiler turns this loop into one instruction."""

    def count(number: Any) -> Any:
        bits = 0
        while number:
            number &= number - 1
            bits += 1
        return bits

    return count
