"""The command line: it parses, calls the library and prints."""

import gc
import io
import os
import signal
import sys
from contextlib import suppress

from cluecraft.cli.terminal import guard_warnings, warn
from cluecraft.core.errors import CluecraftError

BAD_INPUT = 2
# As a shell reports a program that SIGINT or SIGPIPE has ended.
INTERRUPTED, PIPE_CLOSED = 130, 141


def main() -> None:
    # The matrices are small: BLAS threads cost more to start and wake than they save.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Loading tables makes many objects and no cycles; collecting as it goes costs a tenth of a run.
    gc.set_threshold(200_000)
    try:
        _prepare_streams()
        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = INTERRUPTED
    finally:
        # Only tidying up is left, and a second Ctrl-C would turn it into a traceback.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    _drop_unwritable_output()
    sys.exit(status)


def run(arguments: list[str]) -> int:
    """Run one command and return its exit status."""
    import typer

    from cluecraft.cli.app import build_app

    guard_warnings()
    try:
        status = build_app()(arguments or ["--help"], "cluecraft", standalone_mode=False)
        sys.stdout.flush()
    except typer.TyperException as error:
        return _refuse(error.format_message())
    except CluecraftError as error:
        return _refuse(str(error))
    except MemoryError:
        return _refuse("there is not enough memory; try a smaller input")
    except BrokenPipeError:
        return PIPE_CLOSED
    except SystemExit as error:
        # typer and rich meet a closed pipe with status 1, which here means a faulty clue.
        if isinstance(error.__context__, BrokenPipeError):
            return PIPE_CLOSED
        raise
    except OSError as error:
        return _refuse(f"{error.filename or 'cannot finish'}: {error.strerror or error}")
    return status if isinstance(status, int) else 0


def _refuse(message: str) -> int:
    with suppress(OSError):
        warn("error:", *message.split())
    return BAD_INPUT


def _prepare_streams() -> None:
    from cluecraft.core.textfiles import NEAREST

    # Python gives None for a stream that the caller has closed.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=NEAREST)


def _drop_unwritable_output() -> None:
    """Python flushes both streams as it exits, and would report a full disk or pipe again."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
