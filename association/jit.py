"""How compiled kernels are declared.

Kernels index with `np.uint64(...)` in their inner loops, which spares numba's test for a negative
index. They check no bounds.
"""

import logging
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

import numba
from numba.core import event

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function, **options: bool) -> Function:
    """Compile on first use, release the GIL, and keep the machine code for later runs.

    numba keeps it beside the source or, where that is read-only, in the user's cache folder.
    """
    compiled = numba.njit(nogil=True, error_model="numpy", **options)(function)
    try:
        compiled.enable_caching()
    except RuntimeError:
        _say("No folder can keep the compiled counting loops; set NUMBA_CACHE_DIR to one.")
    return cast(Function, compiled)


def lean_kernel(function: Function) -> Function:
    """A kernel that makes no arrays, and so need not count references to those it passes on.

    In the tokeniser that counting took three fifths of the time.
    """
    return kernel(function, _nrt=False)


def inlined(function: Function) -> Function:
    """A small helper that is compiled into each kernel that calls it."""
    return cast(Function, numba.njit(inline="always")(function))


@cache
def _say(message: str) -> None:
    logging.getLogger("association").info(message)


class _CompileNotice(event.Listener):  # type: ignore[misc]
    """numba raises this event only when it finds no cached code."""

    def on_start(self, compiling: Any) -> None:
        if compiling.data["dispatcher"].py_func.__module__.startswith("association."):
            _say("Compiling counting loops. Each is compiled once per install.")

    def on_end(self, compiling: Any) -> None:
        pass


event.register("numba:compile", _CompileNotice())
