"""The rules of docs/architecture.md, and the files that are generated."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

from kitchen_tools.reference import generated_files

ROOT = Path(__file__).parents[1]
NODES = {"perception_node", "planner_node", "feedback_node"}
PACKAGES = {"kitchen_core", *NODES, "kitchen_tools"}
SHELL = ("node.py", "plan_server.py", "__main__.py", "ros")
ROS = {"rclpy", "kitchen_assistant", "kitchen_core.ros"}


def imports(path):
    tree = ast.parse(path.read_text())
    names = {node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)}
    names |= {alias.name for node in ast.walk(tree) if isinstance(node, ast.Import) for alias in node.names}
    return {".".join(name.split(".")[:depth]) for name in names for depth in (1, 2)}


@pytest.mark.parametrize("package", sorted({"kitchen_core", *NODES}))
def test_imports_point_from_tools_to_nodes_to_core(package):
    forbidden = PACKAGES - {package, "kitchen_core"}
    assert [path for path in (ROOT / package).rglob("*.py") if imports(path) & forbidden] == []


@pytest.mark.parametrize("package", sorted({"kitchen_core", *NODES}))
def test_only_the_shell_imports_ros(package):
    users = [path.relative_to(ROOT) for path in (ROOT / package).rglob("*.py") if imports(path) & ROS]
    assert [path for path in users if path.parts[1] not in SHELL] == []


def test_help_loads_no_heavy_library():
    code = "import sys; from kitchen_tools.cli import build_parser; build_parser(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {"torch", "transformers", "numpy", "cv2", "rclpy", "onnxruntime"}.isdisjoint(loaded)


def test_generated_files_are_current():
    stale = [path.name for path, content in generated_files(ROOT).items() if path.read_text() != content]
    assert stale == [], "run `make reference`"
