"""`kitchen-assistant demo`, as a user runs it."""

import re
import subprocess
import sys

from kitchen_tools.simulation.scenes import ACTIONS


def test_the_demo_helps_twice_ends_by_itself_and_stores_nothing(home):
    demo = subprocess.run(
        [sys.executable, "-m", "kitchen_tools", "demo", "--mute"], capture_output=True, text=True, timeout=600
    )
    print(demo.stdout, demo.stderr)
    assert demo.returncode == 0
    assert "simulated" in demo.stdout.splitlines()[0]
    assert set(re.findall(r"seen +(.+) \(", demo.stdout)) == set(ACTIONS)
    assert re.search(r"(?s)stalls.*\(next_step\).*skips.*\(missed_step\).*finished", demo.stdout)
    assert not home.exists()
