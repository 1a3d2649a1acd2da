"""Arguments of the wrong type, reported as `InputError` by every public function alike."""

import inspect
import re
import reprlib
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache, wraps
from numbers import Real
from types import UnionType
from typing import Any, Union, get_args, get_origin

from cluecraft.core.errors import CluecraftError, InputError


@cache
def blaming_arguments(function: Callable[..., Any]) -> Callable[..., Any]:
    """Types are looked at only after a failure, so a call that works pays nothing."""

    @wraps(function)
    def public(*arguments: Any, **keywords: Any) -> Any:
        try:
            return function(*arguments, **keywords)
        except CluecraftError:
            raise
        except (TypeError, AttributeError, ValueError, LookupError) as error:
            for name, value, hint in _annotated(function, arguments, keywords):
                if not _fits(value, hint):
                    wanted = re.sub(r"(\w+\.)+|<class '|'>", "", str(hint))
                    message = f"{name} must be {wanted}, not {reprlib.repr(value)}"
                    raise InputError(message) from error
            raise

    # A pool of processes pickles a function as the name that it is found by.
    public.__module__ = "cluecraft"
    return public


def _annotated(
    function: Callable[..., Any], arguments: tuple[Any, ...], keywords: dict[str, Any]
) -> Iterator[tuple[str, object, Any]]:
    signature = inspect.signature(function)
    try:
        bound = signature.bind(*arguments, **keywords)
    except TypeError:
        return  # Python's own message says what is missing.
    for name, value in bound.arguments.items():
        kind, hint = signature.parameters[name].kind, signature.parameters[name].annotation
        if kind is inspect.Parameter.VAR_KEYWORD:
            hints = get_args(hint)[0].__annotations__
            yield from ((key, value[key], hints[key]) for key in value if key in hints)
        else:
            values = value if kind is inspect.Parameter.VAR_POSITIONAL else [value]
            yield from ((name, each, hint) for each in values)


def _fits(value: object, hint: Any) -> bool:
    kind, inner = get_origin(hint) or hint, get_args(hint)
    if kind in (Union, UnionType):
        return any(_fits(value, option) for option in inner)
    if not isinstance(kind, type):
        return True
    if kind is tuple:
        row = value if isinstance(value, tuple | list) else ()
        return len(row) == len(inner) and all(map(_fits, row, inner))
    if not isinstance(value, Real if kind is float else kind):
        return False
    if kind is Mapping and isinstance(value, Mapping):
        return all(all(map(_fits, item, inner)) for item in value.items())
    items = value if len(inner) == 1 and isinstance(value, Collection) else ()
    return all(_fits(item, inner[0]) for item in items)
