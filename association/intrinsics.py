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

_WORD = ir.IntType(64)


def _word_at(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    return builder.bitcast(builder.gep(data, [arguments[1]]), _WORD.as_pointer())


def _load(typing: Any, data: Any, offset: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_word_at(context, builder, signature, arguments), align=1)

    return numba.int64(data, numba.int64), generate


def _store(typing: Any, data: Any, offset: Any, value: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.store(arguments[2], _word_at(context, builder, signature, arguments), align=1)
        return context.get_dummy_value()

    return numba.void(data, numba.int64, numba.int64), generate


def _zeros(instruction: str) -> Any:
    def count(typing: Any, value: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            return getattr(builder, instruction)(arguments[0], ir.Constant(ir.IntType(1), 0))

        return numba.int64(numba.int64), generate

    return intrinsic(count)


# Eight bytes at any offset of an array, little-endian and unchecked: callers pad their arrays.
load_word: Callable[[Any, int], int] = intrinsic(_load)
store_word: Callable[[Any, int, int], None] = intrinsic(_store)
trailing_zeros: Callable[[int], int] = _zeros("cttz")
leading_zeros: Callable[[int], int] = _zeros("ctlz")
