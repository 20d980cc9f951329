"""Times the whole `replay` command, with its report, and takes its peak memory.

python benchmarks/replay/speed.py DATA WORK 8:egocentric 6:both 60:both

Each bag is replayed with no embedding of any picture or text cached, and then again with other cue settings.
"""

import os
import subprocess
import tempfile
import time
from pathlib import Path

import egtea_bags

from kitchen_core.models import model_cache


def timed(arguments: list[object], environment: dict[str, str]) -> tuple[float, float]:
    """Seconds, and peak megabytes."""
    began = time.perf_counter()
    command = [*egtea_bags.COMMAND, "replay", *map(str, arguments)]
    process = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - began, usage.ru_maxrss / 1024


def empty_cache(folder: Path) -> dict[str, str]:
    """An environment whose cache has only the converted weights, which are part of the install."""
    (folder / "kitchen_assistant").mkdir()
    for weights in model_cache().glob("*.onnx"):
        (folder / "kitchen_assistant" / weights.name).symlink_to(weights)
    hub = os.environ.get("HF_HOME") or str(model_cache().parent / "huggingface")
    return {**os.environ, "XDG_CACHE_HOME": str(folder), "HF_HOME": hub, "KITCHEN_ASSISTANT_HOME": str(folder)}


def main() -> None:
    parser = egtea_bags.parser(__doc__)
    parser.add_argument("bags", metavar="MINUTES:CAMERA", nargs="+")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    (hasty := options.work / "hasty.yaml").write_text("/**/feedback: {ros__parameters: {stall_after: 20}}")
    for minutes, camera in (name.split(":") for name in options.bags):
        bag = egtea_bags.bag(options.data, options.work, int(minutes), camera)
        arguments = [bag, "--recipe", egtea_bags.recipe(options.work), "--labels", bag / "labels.csv"]
        arguments += ["--report", f"{bag}.html"]
        with tempfile.TemporaryDirectory() as folder:
            environment = empty_cache(Path(folder))
            for name, more in (("nothing cached", []), ("other cue settings", ["--params-file", hasty])):
                seconds, peak = timed(arguments + more, environment)
                speed = int(minutes) * 60 / seconds
                print(f"{minutes} min, {camera}, {name}: {seconds:.1f} s, {speed:.1f} times real time, {peak:.0f} MB")


if __name__ == "__main__":
    main()
