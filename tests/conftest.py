import contextlib
import io
import json
import os
from types import SimpleNamespace

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest
from desks import desk  # noqa: F401

from cluecraft.cli import run


@pytest.fixture(scope="session", autouse=True)
def _empty_home(tmp_path_factory):
    """No test may see, or touch, the settings and corpora of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CLUECRAFT_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(scope="session")
def command():
    """Runs a command line in this process."""

    def command(*arguments):
        out, err = io.StringIO(), io.StringIO()
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            status = run([str(argument) for argument in arguments])
        lines = out.getvalue().splitlines()
        objects = [json.loads(line) for line in lines] if "--json" in arguments else []
        return SimpleNamespace(status=status, out=out.getvalue(), err=err.getvalue(), json=objects)

    return command
