import os
import random

import pytest

pytest_plugins = ["kitchen_tools.testing"]

os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
os.environ["ROS_DOMAIN_ID"] = str(random.randint(1, 100))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own cooks and kitchens."""
    monkeypatch.setenv("KITCHEN_ASSISTANT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def cli(capsys):
    """Runs a command line in this process, and returns its exit code, standard output and standard error."""
    from kitchen_tools.cli import execute

    def run(*arguments):
        try:
            code = execute([str(argument) for argument in arguments])
        except SystemExit as ended:
            code = ended.code
        return code, *capsys.readouterr()

    return run
