"""What the library raises. Every message is one line that names the cause."""


class CluecraftError(Exception):
    """The base of every error that cluecraft raises."""


class InputError(CluecraftError, ValueError):
    """An answer, clue, word or option that cannot be used."""


class FileError(CluecraftError):
    """A file that cannot be read, understood or written."""


class CorpusError(CluecraftError):
    """A corpus that is missing, damaged or unable to answer the query."""
