import json
import os
import subprocess
import sys

import pytest

from tools.build_resources import REPOSITORY


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and SIGKILL")
def test_two_hundred_kills_lose_no_score_and_no_move_but_the_one_being_written(tmp_path):
    command = [sys.executable, "-m", "tests.core.kill_trials", str(tmp_path), "200"]
    done = subprocess.run(command, cwd=REPOSITORY, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout)
    assert report["kills"] == 200
    assert report["in_mid_write"] >= 10
    assert report["games"] >= 5
