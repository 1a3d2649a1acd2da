"""Machine operations on 64-bit words, for use inside kernels."""

from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba.extending import intrinsic

EACH_BYTE = 0x0101010101010101
"""Times a byte, that byte in all eight places of a word."""
HASH_MULTIPLIER = -0x61C8864680B583EB
"""2**64 over the golden ratio, as a signed word."""
WINDOW = 64
"""How many bytes `bytes_among` looks at: one for each bit of a word."""

_BYTE, _INTEGER, _WORD = ir.IntType(8), ir.IntType(32), ir.IntType(64)
_BYTES = ir.VectorType(_BYTE, WINDOW)


def _address(context: Any, builder: Any, signature: Any, arguments: Any, of: Any = _WORD) -> Any:
    data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    return builder.bitcast(builder.gep(data, [arguments[1]]), of.as_pointer())


def _load(typing: Any, data: Any, offset: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=1)

    return numba.int64(data, numba.int64), generate


def _store(typing: Any, data: Any, offset: Any, value: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.store(arguments[2], _address(context, builder, signature, arguments), align=1)
        return context.get_dummy_value()

    return numba.void(data, numba.int64, numba.int64), generate


def _among(typing: Any, data: Any, offset: Any, span: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        def everywhere(end: int) -> Any:
            byte = builder.trunc(builder.extract_value(arguments[2], end), _BYTE)
            first = builder.insert_element(_BYTES(None), byte, _INTEGER(0))
            return builder.shuffle_vector(first, first, ir.VectorType(_INTEGER, WINDOW)(None))

        window = builder.load(_address(context, builder, signature, arguments, _BYTES), align=1)
        low, high = everywhere(0), everywhere(1)
        within = builder.icmp_unsigned("<=", builder.sub(window, low), builder.sub(high, low))
        return builder.bitcast(within, _WORD)

    return numba.int64(data, numba.int64, span), generate


def _prefetch(typing: Any, data: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address = _address(context, builder, signature, arguments, _BYTE)
        kind = ir.FunctionType(ir.VoidType(), [address.type, _INTEGER, _INTEGER, _INTEGER])
        function = builder.module.declare_intrinsic("llvm.prefetch", [address.type], kind)
        # To read, into the nearest cache, as data.
        builder.call(function, [address, _INTEGER(0), _INTEGER(3), _INTEGER(1)])
        return context.get_dummy_value()

    return numba.void(data, numba.int64), generate


def _zeros(instruction: str) -> Any:
    def count(typing: Any, value: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            return getattr(builder, instruction)(arguments[0], ir.Constant(ir.IntType(1), 0))

        return numba.int64(numba.int64), generate

    return intrinsic(count)


# Eight bytes at any offset of an array, little-endian and unchecked: callers pad their arrays.
load_word: Callable[[Any, int], int] = intrinsic(_load)
store_word: Callable[[Any, int, int], None] = intrinsic(_store)
# A bit for each byte of the window at an offset, set if it lies in a span such as (48, 57).
bytes_among: Callable[[Any, int, tuple[int, ...]], int] = intrinsic(_among)
# Start to fetch an item from memory, without waiting for it. Any index is harmless.
prefetch: Callable[[Any, int], None] = intrinsic(_prefetch)
trailing_zeros: Callable[[int], int] = _zeros("cttz")
leading_zeros: Callable[[int], int] = _zeros("ctlz")
