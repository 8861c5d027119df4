import json
import os
import subprocess
import sys

import pytest

from tests.tiers import size
from tools.build_resources import REPOSITORY

KILLS = size(40, 100)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and SIGKILL")
def test_kills_lose_no_score_and_no_move_but_the_one_being_written(tmp_path):
    command = [sys.executable, "-m", "tests.store.kill_trials", str(tmp_path), str(KILLS)]
    done = subprocess.run(command, cwd=REPOSITORY, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout)
    assert report["kills"] == KILLS
    assert report["in_mid_write"] >= KILLS // 20
    assert report["games"] >= KILLS // 40
