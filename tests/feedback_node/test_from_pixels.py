"""The whole chain: a drawn kitchen's video, the real recogniser, the planner, and cues."""

import json

from kitchen_tools.simulation.scenes import RECIPE, WAITING
from kitchen_tools.simulation.video import write_video


def test_a_stall_and_a_skipped_step_on_video_get_their_cues(cli, tmp_path):
    write_video(tmp_path / "meal.mp4", [("cut tomato", 6), (WAITING, 14), ("mix salad", 9)])
    (tmp_path / "p.yaml").write_text("/**/feedback: {ros__parameters: {stall_after: 6}}")
    _, out, _ = cli("replay", tmp_path / "meal.mp4", "--recipe", RECIPE, "--params-file", tmp_path / "p.yaml", "--json")
    cues = json.loads(out)["cues"]
    stall, missed = (next(cue for cue in cues if cue["kind"] == kind) for kind in ("next_step", "missed_step"))
    assert stall == cues[0]
    assert 11 < stall["time"] < 18
    assert 20 < missed["time"] < 29
    assert not {"cut tomato", "mix salad"} & {stall["action"], missed["action"]}
