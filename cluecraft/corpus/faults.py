"""Errors from `association` and the machine, as cluecraft's own."""

from collections.abc import Iterator
from contextlib import contextmanager

from association.errors import QueryError, SourceError, StoreError
from cluecraft.core.errors import CorpusError, FileError, InputError


@contextmanager
def as_cluecraft_errors() -> Iterator[None]:
    try:
        yield
    except QueryError as error:
        raise InputError(str(error)) from error
    except SourceError as error:
        raise FileError(str(error)) from error
    except StoreError as error:
        raise CorpusError(f"{error}; index the corpus again with --force") from error
    except OSError as error:
        place = f"{error.filename}: " if error.filename else "cannot write to disk: "
        raise FileError(f"{place}{error.strerror or error}") from error
    except MemoryError as error:
        raise CorpusError("there is not enough memory for this corpus") from error
