"""Where a user's corpora and settings live."""

import os
from pathlib import Path


def home() -> Path:
    """`CLUECRAFT_HOME` if it is set, else the platform's folder for user data."""
    if chosen := os.environ.get("CLUECRAFT_HOME"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111  (pathlib's raises for an unknown user)
    from platformdirs import user_data_path

    return user_data_path("cluecraft", appauthor=False)
