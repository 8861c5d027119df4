"""Short vectors of floats for Numba, which it keeps in the processor's registers.

They add with +, and multiply with * by a number or by each other. Numba's own arrays would
allocate at each step, and its loops are slow over so few numbers.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeVar, cast

from llvmlite import ir
from numba import njit, types
from numba.core.cgutils import get_or_insert_function
from numba.extending import intrinsic, lower_builtin, models, overload_method, register_model
from numba.extending import type_callable as typing_of

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])
_FLOAT, _FAST = ir.FloatType(), ("fast",)


def compiled(function: FunctionT, **options: Any) -> FunctionT:
    return cast(FunctionT, njit(function, fastmath=True, error_model="numpy", **options))


def lean(function: FunctionT) -> FunctionT:
    """Compile a function that allocates nothing, and so need not count references."""
    return compiled(function, _nrt=False)


def _instruction(define: Callable[..., Any]) -> Callable[..., Any]:
    """`define` is given the types of the arguments, and returns a signature and its code."""
    return intrinsic(define)


class Vector(types.Type):
    def __init__(self, width: int) -> None:
        self.width = width
        self.machine_type = ir.VectorType(_FLOAT, width)
        super().__init__(f"Vector({width})")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: Vector) -> None:
        super().__init__(manager, vector, vector.machine_type)  # type: ignore[no-untyped-call]


def reader(width: int) -> Any:
    """A function `read(array, row)`, which takes any array of float32 as rows of this width."""

    @_instruction
    def read(_: Any, array: Any, row: Any) -> Any:
        def code(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            return builder.load(_address(context, builder, array, values, Vector(width)), align=4)

        return Vector(width)(array, types.intp), code

    return read


@_instruction
def write(_: Any, array: Any, row: Any, vector: Any) -> Any:
    def code(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(values[2], _address(context, builder, array, values, vector), align=4)

    return types.void(array, types.intp, vector), code


@_instruction
def add_to(_: Any, array: Any, row: Any, vector: Any) -> Any:
    def code(context: Any, builder: Any, signature: Any, values: Any) -> None:
        address = _address(context, builder, array, values, vector)
        added = builder.fadd(builder.load(address, align=4), values[2], flags=_FAST)
        builder.store(added, address, align=4)

    return types.void(array, types.intp, vector), code


@_instruction
def where_positive(_: Any, test: Any, vector: Any) -> Any:
    """The vector, with nought wherever `test` is not above nought."""

    def code(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        noughts = vector.machine_type(None)
        return builder.select(builder.fcmp_ordered(">", values[0], noughts), values[1], noughts)

    return vector(test, vector), code


@_instruction
def total(_: Any, vector: Any) -> Any:
    def code(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        kind = ir.FunctionType(_FLOAT, [_FLOAT, vector.machine_type])
        name = f"llvm.vector.reduce.fadd.v{vector.width}f32"
        add_up = get_or_insert_function(builder.module, kind, name)  # type: ignore[no-untyped-call]
        return builder.call(add_up, [_FLOAT(0), values[0]], fastmath=_FAST)

    return types.float32(vector), code


def _address(context: Any, builder: Any, array: Any, values: Any, vector: Vector) -> Any:
    start = context.make_array(array)(context, builder, values[0]).data
    offset = builder.mul(values[1], values[1].type(vector.width))
    return builder.bitcast(builder.gep(start, [offset]), vector.machine_type.as_pointer())


def _define(operation: Any, instruction: str) -> None:
    @typing_of(operation)
    def result_type(_: Any) -> Any:
        return lambda left, right: left if isinstance(left, Vector) else None

    @lower_builtin(operation, Vector, types.Any)  # type: ignore[no-untyped-call, untyped-decorator]
    def code(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        (vector, right_type), (left, right) = signature.args, values
        if right_type != vector:
            number = context.cast(builder, right, right_type, types.float32)
            first = builder.insert_element(left, number, ir.IntType(32)(0))
            everywhere = ir.VectorType(ir.IntType(32), vector.width)(None)
            right = builder.shuffle_vector(first, first, everywhere)
        return getattr(builder, instruction)(left, right, flags=_FAST)


_define(operator.add, "fadd")
_define(operator.iadd, "fadd")
_define(operator.mul, "fmul")


@_instruction
def _count_bits(_: Any, number: Any) -> Any:
    return number(number), lambda context, builder, signature, values: builder.ctpop(values[0])


@overload_method(types.Integer, "bit_count")
def _bit_count(number: Any) -> Any:
    """Numba lacks `int.bit_count`."""

    def count(number: Any) -> Any:
        return _count_bits(number)

    return count
