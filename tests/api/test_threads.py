import subprocess
import sys

# A new process, so that the threads also race to load every table and to index the word list.
SCRIPT = """
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import cluecraft

def call(name, *arguments, **options):
    return repr(getattr(cluecraft, name)(*arguments, **options))

jobs = [
    partial(call, "generate", "earth"),
    partial(call, "check", "Hide broken heart", "earth"),
    partial(call, "generate", "diurnal", style="libertarian"),
    partial(call, "check", "Flat panel damaged", "plane"),
    partial(call, "score", "coffee", "mug"),
    partial(call, "cues", "urns"),
    partial(call, "keywords", "plane", theme="kitchen"),
    partial(call, "rubrics", "laxborz"),
    partial(call, "related", "tea"),
]
sys.setswitchinterval(1e-3)
with ThreadPoolExecutor(int(sys.argv[1])) as pool:
    print(*pool.map(lambda job: job(), jobs), sep="\\n")
"""


def test_threads_get_the_same_results_as_one_caller(desk):
    desk.write("words.txt", "Zorblax\n")
    desk.settings('word_lists = "words.txt"\nbanned_words = "mug"\n[cues]\nurn = "tea maker"')
    together, alone = (
        subprocess.check_output([sys.executable, "-X", "utf8", "-c", SCRIPT, threads], timeout=120)
        for threads in ("8", "1")
    )
    assert together.splitlines() == alone.splitlines()
    assert b"tea makers" in together and b"Zorblax" in together
