"""The library's use of every core."""

import os
import subprocess
import sys

import loky
import pytest

import cluecraft
from cluecraft.puzzles.cores import Cores

pytestmark = pytest.mark.skipif(loky.cpu_count() < 2, reason="needs two cores")


def script(tmp_path, text):
    path = tmp_path / "script.py"
    path.write_text(f"import os\nfrom cluecraft.puzzles.cores import Cores\n{text}")
    done = subprocess.run([sys.executable, path], capture_output=True, text=True, timeout=120)
    assert "Traceback" not in done.stderr
    return done.stdout.split()


def test_results_keep_their_order_and_errors_their_kind():
    def job(number):
        if number < 0:
            raise cluecraft.InputError("too low")
        return number, os.getpid()

    with Cores() as cores:
        assert {pid for _, pid in cores(job, range(7))} == {os.getpid()}
        numbers, pids = zip(*cores(job, range(9)), strict=True)
        assert numbers == tuple(range(9)) and os.getpid() not in pids[1:]
        with pytest.raises(cluecraft.InputError, match="too low"):
            list(cores(job, [1, -1]))


def test_the_work_of_a_lost_worker_is_done_here(caplog):
    parent = os.getpid()
    with Cores() as cores:
        results = cores(lambda n: os._exit(1) if n == 4 and os.getpid() != parent else n, range(9))
        assert list(results) == list(range(9))
    assert "going on in one process" in caplog.text


def test_a_script_with_no_guard_runs_once_and_may_call_from_threads(tmp_path):
    text = """
from concurrent.futures import ThreadPoolExecutor
print("started", flush=True)
def call(_):
    with Cores() as cores:
        return len(set(cores(lambda _: os.getpid(), range(8)))) > 1
print(*ThreadPoolExecutor(2).map(call, "ab"))
"""
    assert script(tmp_path, text) == ["started", "True", "True"]


def test_ctrl_c_stops_the_workers_at_once_and_quietly(tmp_path):
    text = """
import _thread, multiprocessing, time
try:
    with Cores() as cores:
        for done, _ in enumerate(cores(time.sleep, [0, 0, *[1000] * 20])):
            if done:
                _thread.interrupt_main()
except KeyboardInterrupt:
    print(len(multiprocessing.active_children()))
"""
    assert script(tmp_path, text) == ["0"]


def test_workers_end_with_their_parent(tmp_path):
    """The pipes close only when every worker has gone."""
    text = "cores = Cores()\nprint(sum(cores(abs, range(8))), flush=True)\nos._exit(0)"
    assert script(tmp_path, text) == ["28"]


def test_workers_draft_what_one_process_does_and_a_mapper_wins(desk, monkeypatch):
    desk.write("in.txt", "plane\nurn\n")
    monkeypatch.setattr("cluecraft.puzzles.cores.worth_sharing", lambda *_: True)
    starts, start = [], Cores._start
    monkeypatch.setattr(Cores, "_start", lambda cores: starts.append(start(cores)))
    alone = cluecraft.puzzle_draft("in.txt", mapper=map)
    assert not starts
    assert cluecraft.puzzle_draft("in.txt") == alone and len(starts) == 1
