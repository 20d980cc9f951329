"""Bags made from the EGTEA stills (Li, Liu and Rehg): real pictures, each held for 8 s with sway and noise."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from kitchen_core.action_log import read_log, write_table

COMMAND = (sys.executable, "-m", "kitchen_tools")
STEPS = (
    *(f"cut {food}" for food in ("tomato", "cucumber", "carrot", "onion", "bell pepper", "olive")),
    *("pour water", "pour oil", "pour seasoning", "mix pasta", "mix mixture", "operate stove", "wash hand"),
    *("read recipe", "open fridge", "move around bacon", "spread condiment", "operate microwave"),
)
_SECONDS = 8


def parser(description: str) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(description=description)
    made.add_argument("data", type=Path, help="the folder that holds egtea/")
    made.add_argument("work", type=Path, help="where the bags are made and kept")
    return made


def recipe(folder: Path) -> Path:
    path = folder / "egtea.yaml"
    path.write_text(json.dumps({"name": "egtea", "steps": STEPS}))
    return path


def bag(data: Path, folder: Path, minutes: int, camera: str) -> Path:
    """Makes the bag, with its `labels.csv`, unless it is there. The second of `both` cameras is a mirrored copy."""
    path = folder / f"egtea-{minutes}-{camera}"
    if not path.exists():
        stills = [
            row for meal in read_log(data / "egtea" / "frames.csv") for row in meal.actions if row.action in STEPS
        ]
        with (listed := folder / "stills.csv").open("w") as file:
            rows = ((row.file.absolute(), row.action) for row in stills[: minutes * 60 // _SECONDS] if row.file)
            write_table(("file", "action"), rows, file)
        look = ("--seconds", str(_SECONDS), "--rate", "5", "--sway", "3", "--noise", "3", "--camera", camera)
        subprocess.run([*COMMAND, "bag", listed, "-o", path, *look], check=True, stdout=sys.stderr)
    return path
