"""Where state and installed files live."""

import os
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_data_path

from kitchen_core.errors import KitchenError


def home() -> Path:
    """The folder for cooks, taught kitchens and the user's recipes. Whoever writes to it creates it."""
    return Path(os.environ.get("KITCHEN_ASSISTANT_HOME") or user_data_path("kitchen_assistant")).expanduser()


def share() -> Path:
    """The installed `share/kitchen_assistant`. The ament index cannot find it after a pip install."""
    spec = find_spec("kitchen_assistant")
    for prefix in Path(spec.origin).parents if spec and spec.origin else ():
        if (folder := prefix / "share" / "kitchen_assistant").is_dir():
            return folder
    raise KitchenError("kitchen_assistant is not installed: run `make install`, or source the colcon workspace")
