"""The limit on how many results one call may ask for."""

from cluecraft.core.errors import InputError

MAX_RESULTS = 1000


def checked_limit(limit: int, what: str = "the limit") -> int:
    if not isinstance(limit, int) or not 1 <= limit <= MAX_RESULTS:
        raise InputError(f"{what} must be a whole number from 1 to {MAX_RESULTS}, not {limit!r}")
    return limit
