"""What only a real process shows: start-up, pipes, signals and terminals."""

import os
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

PROGRAM = [sys.executable, "-m", "cluecraft"]
ANSWERS = ["sewer", "earth", "plane", "tissue", "ornate", "grant", "trench", "lethal", "corgi"]


def run(*arguments, text="", **environment):
    return subprocess.run(
        [*PROGRAM, *arguments],
        input=text.encode(),
        capture_output=True,
        env=os.environ | environment,
        check=True,
    )


def test_the_same_input_gives_the_same_output_alone_or_in_a_batch():
    batch = run("generate", "--json", "--from", "-", text="\n".join(ANSWERS), PYTHONHASHSEED="1")
    alone = run("generate", "--json", ANSWERS[-1], PYTHONHASHSEED="2")
    assert len(batch.stdout.splitlines()) == len(ANSWERS)
    assert batch.stdout.splitlines()[-1] == alone.stdout.strip()


@pytest.mark.parametrize(
    ("arguments", "absent"),
    [
        (["--help"], {"numpy", "rich"}),
        (["generate", "diurnal"], {"nltk", "numba", "scipy", "torch"}),
        (["score", "coffee", "mug"], {"nltk", "numba", "scipy"}),
    ],
)
def test_heavy_imports_stay_out_of_start_up(arguments, absent):
    log = run(*arguments, PYTHONPROFILEIMPORTTIME="1").stderr.decode()
    imported = {line.split("|")[-1].strip() for line in log.splitlines()}
    assert "typer" in imported
    assert not imported & absent


def test_output_fits_a_narrow_plain_terminal():
    shown = run("generate", "canapé", COLUMNS="60", NO_COLOR="1", PYTHONIOENCODING="ascii").stdout
    assert max(map(len, shown.decode("ascii").splitlines())) <= 60
    assert b"(6)" in shown
    assert b"\x1b" not in shown


def started_batch(tmp_path, lines=3):
    answers = tmp_path / "answers.txt"
    answers.write_text("\n".join(ANSWERS * 50))
    process = subprocess.Popen(
        [*PROGRAM, "generate", "--json", "--from", answers],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A test run in the background inherits an ignored SIGINT, which no terminal user has.
        preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL),
    )
    for _ in range(lines):
        assert process.stdout.readline()
    return process


@pytest.mark.skipif(os.name != "posix", reason="process groups")
def test_a_closed_pipe_ends_quietly(tmp_path):
    with started_batch(tmp_path) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
        assert process.wait() == 141


@pytest.mark.skipif(os.name != "posix", reason="process groups")
def test_ctrl_c_ends_quietly(tmp_path):
    with started_batch(tmp_path) as process:
        os.killpg(process.pid, signal.SIGINT)
        assert b"Traceback" not in process.communicate()[1]
        assert process.returncode == 130


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="no full device")
def test_a_full_disk_is_one_line():
    with Path("/dev/full").open("w") as full:
        ran = subprocess.run([*PROGRAM, "cues", "urn"], stdout=full, stderr=subprocess.PIPE)
    assert ran.returncode == 2
    assert len(ran.stderr.splitlines()) == 1


def test_a_latin_1_terminal_gets_the_nearest_characters():
    shown = run("cues", "Hobson’s cañon–ō", "-n", "1", PYTHONIOENCODING="latin-1").stdout
    assert "HOBSON'S CAÑON-O" in shown.decode("latin-1")


@pytest.mark.skipif(os.name != "posix", reason="a shell")
@pytest.mark.parametrize(("ending", "status"), [("urn >&-", 0), ("--from - <&-", 0), ("4 2>&-", 2)])
def test_a_closed_stream_is_no_crash(ending, status):
    ran = subprocess.run(["sh", "-c", f'"$@" cues {ending}', "-", *PROGRAM], capture_output=True)
    assert ran.returncode == status
    assert b"Traceback" not in ran.stderr


def workers_of(process):
    """As soon as there are any."""
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
    while process.poll() is None and not children.read_text():
        pass
    return [int(child) for child in children.read_text().split()]


has_workers = pytest.mark.skipif(
    not Path("/proc/thread-self/children").exists() or len(os.sched_getaffinity(0)) < 2,
    reason="needs two cores, and Linux's list of a process's children",
)


@has_workers
def test_ctrl_c_as_the_workers_start_ends_quietly(tmp_path):
    with started_batch(tmp_path, lines=0) as process:
        workers_of(process)
        os.killpg(process.pid, signal.SIGINT)
        assert process.communicate(timeout=60)[1] == b""
        assert process.returncode == 130


@has_workers
def test_a_killed_worker_is_one_line(tmp_path):
    with started_batch(tmp_path) as process:
        os.kill(workers_of(process)[-1], signal.SIGKILL)
        [line] = process.communicate(timeout=60)[1].splitlines()
        assert b"worker" in line
        assert process.returncode == 2


@has_workers
def test_workers_end_with_their_parent(tmp_path):
    with started_batch(tmp_path) as process:
        process.kill()
        # The pipes close only when every worker has gone.
        assert b"Traceback" not in process.communicate(timeout=60)[1]
