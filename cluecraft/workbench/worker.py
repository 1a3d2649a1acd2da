"""The process at the end of a lane. Jobs come on standard input, and `None` stops the last one."""

import os
import pickle
import signal
import struct
import sys
import threading
import traceback
from collections.abc import Callable
from queue import SimpleQueue

from association.progress import Progress
from cluecraft.core.errors import CluecraftError
from cluecraft.render.json_text import as_json

Job = Callable[[Progress], object]

LENGTH = struct.Struct("<I")
_BACKGROUND_NICENESS = 10


def framed(message: object) -> bytes:
    content = pickle.dumps(message)
    return LENGTH.pack(len(content)) + content


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if "background" in sys.argv and hasattr(os, "nice"):
        os.nice(_BACKGROUND_NICENESS)
    # Whatever a plugin prints must not be taken for a reply.
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    jobs: SimpleQueue[bytes] = SimpleQueue()
    unwanted = threading.Event()
    threading.Thread(target=_listen, args=(jobs, unwanted), daemon=True).start()

    def progress(stage: str, done: float) -> None:
        if unwanted.is_set():
            raise CluecraftError("the search is no longer wanted")

    while True:
        replies.write(framed(_reply(jobs.get(), progress)))
        replies.flush()


def _listen(jobs: SimpleQueue[bytes], unwanted: threading.Event) -> None:
    while head := sys.stdin.buffer.read(LENGTH.size):
        message = sys.stdin.buffer.read(LENGTH.unpack(head)[0])
        if head + message == framed(None):
            unwanted.set()
        else:
            unwanted.clear()
            jobs.put(message)
    os._exit(0)  # The server has gone, however it went.


def _reply(job: bytes, progress: Progress) -> str | Exception:
    try:
        return as_json(pickle.loads(job)(progress))
    except CluecraftError as error:
        return error
    except Exception as error:
        traceback.print_exc()
        return CluecraftError(f"the search failed: {error!r}")


if __name__ == "__main__":
    main()
