"""When work is shared among processes."""

MAX_WORKERS = 8


def worth_sharing(items: int, slow: bool) -> bool:
    """With fewer items, starting workers costs more than it saves. A deep search is `slow`."""
    return items >= (3 if slow else 8)
