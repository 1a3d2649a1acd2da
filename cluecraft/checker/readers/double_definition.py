"""How the checker reads a double definition."""

from cluecraft.checker.readers.base import Reader


class DoubleDefinitionReader(Reader):
    stray_tests = ()
