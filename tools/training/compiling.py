"""How the trainer has Numba compile its functions."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from llvmlite import ir
from numba import njit, types
from numba.extending import intrinsic, overload_method

# `add_lanes` takes this many numbers at a time, so every layer's width is a multiple of it.
LANES = 16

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


def _add_lanes(typing: Any, total: Any, at: Any, numbers: Any, start: Any) -> Any:
    """`total[at : at + LANES] += numbers[start : start + LANES]`, as one instruction."""

    def build(context: Any, builder: Any, signature: Any, given: Any) -> None:
        def lanes(place: int) -> Any:
            array = context.make_array(signature.args[place])(context, builder, given[place])
            vector = ir.VectorType(ir.FloatType(), LANES).as_pointer()
            return builder.bitcast(builder.gep(array.data, [given[place + 1]]), vector)

        added = builder.fadd(builder.load(lanes(0), align=4), builder.load(lanes(2), align=4))
        builder.store(added, lanes(0), align=4)

    return types.void(total, at, numbers, start), build


add_lanes: Any = intrinsic(_add_lanes)
