"""Runs on_platform.py where it may give pods addresses."""

import os
import subprocess
import sys
from pathlib import Path

from harness import BUILD, Case, words


class InOwnNetwork(Case):
    def test_the_chart_on_a_platform(self):
        is_root = os.geteuid() == 0
        script = 'ip link set lo up && exec "$0" -B -m unittest -v on_platform'
        command = words("unshare --net", "" if is_root else "-r", "sh -c", [script, sys.executable])
        env = {**os.environ, "NOGUESS_BUILD": str(BUILD), "REALLY_ROOT": str(is_root)}
        self.assertEqual(subprocess.run(command, cwd=Path(__file__).parent, env=env).returncode, 0)
