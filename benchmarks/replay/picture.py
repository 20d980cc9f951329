"""Draws the README's picture: part of the report of a meal in the simulated kitchen.

python benchmarks/replay/picture.py docs/report.png
"""

import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from kitchen_core.action_log import write_log
from kitchen_tools.cli import execute
from kitchen_tools.simulation.scenes import RECIPE, WAITING
from kitchen_tools.simulation.video import write_video

SCRIPT = (
    *((WAITING, 2), ("cut cucumber", 14), (WAITING, 2), ("cut tomato", 14), (WAITING, 18), ("cut carrot", 12)),
    *(("mix salad", 9), (WAITING, 3), ("pour oil", 9), ("mix salad", 12), (WAITING, 3)),
)

with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    video, labels, parameters, report = (
        Path(folder) / name for name in ("simulated kitchen.mp4", "labels.csv", "parameters.yaml", "report.html")
    )
    with labels.open("w") as file:
        write_log([write_video(video, SCRIPT)], file)
    parameters.write_text("/**/feedback: {ros__parameters: {stall_after: 12}}")
    options = ["--recipe", RECIPE, "--labels", labels, "--params-file", parameters, "--stall", 10, "--report", report]
    assert execute(["replay", *map(str, [video, *options])]) == 0
    page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
    page.goto(report.as_uri())
    top = page.locator("#errors-1").evaluate("heading => heading.getBoundingClientRect().top") - 12
    height = page.locator(".cues").evaluate("table => table.getBoundingClientRect().bottom") + 2 - top
    page.screenshot(path=sys.argv[1], full_page=True, clip={"x": 0, "y": top, "width": 1280, "height": height})
