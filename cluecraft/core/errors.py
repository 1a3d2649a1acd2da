"""What the library raises. Every message is one line that names the cause."""


class CluecraftError(Exception):
    """The base of every error that cluecraft raises."""


class InputError(CluecraftError, ValueError):
    """An answer, clue, word or option that cannot be used."""


class FileError(CluecraftError):
    """A file that cannot be read, understood or written."""


class CorpusError(CluecraftError):
    """A corpus that is missing, damaged or unable to answer the query."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C while a writer was at work. `result` is the command's, with every finished clue."""

    def __init__(self, result: object) -> None:
        super().__init__()
        self.result = result

    def __reduce__(self) -> tuple[type, tuple[object]]:
        return type(self), (self.result,)
