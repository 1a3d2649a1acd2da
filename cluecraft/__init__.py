"""cluecraft: a clue compiler for cryptic crossword setters.

The names in `__init__.pyi` are imported on first use, so that the command line starts quickly.
"""

from importlib import import_module

import lazy_loader

_imported, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)


def __getattr__(name: str) -> object:
    if name == "__version__":
        return import_module("importlib.metadata").version("cluecraft")
    found = _imported(name)
    if not isinstance(found, type):
        found = import_module("cluecraft.core.arguments").blaming_arguments(found)
    globals()[name] = found
    return found
