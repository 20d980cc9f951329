import json

import pytest

from kitchen_core.errors import KitchenError
from kitchen_tools.evaluation.captaincook4d import read_captaincook4d


def test_graphs_become_recipes_and_annotations_meals(tmp_path):
    steps = {"0": "START", "1": "Stir-Stir the jug", "2": "Add-2 lemons", "3": "Stir-Stir the jug", "4": "END"}
    rows = [
        {"description": "Stir-Stir the jug", "start_time": 9.0, "end_time": 12.0},
        {"description": "Add-2 lemon", "start_time": 1.0, "end_time": 5.0},
        {"description": "Stir-Stir the jug", "start_time": -1, "end_time": -1, "errors": [{"tag": "Missing Step"}]},
    ]
    files = {
        "task_graphs/pinklemonade.json": {"steps": steps, "edges": [[0, 2], [2, 3], [3, 1], [1, 4]]},
        "annotation_json/complete_step_annotations.json": {"1_1": {"activity_name": "Pink Lemonade", "person_id": 4}},
        "annotation_json/error_annotations.json": [{"recording_id": "1_1", "is_error": True, "step_annotations": rows}],
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(json.dumps(content))
    (recording,) = read_captaincook4d(tmp_path)
    assert [(step.id, step.after) for step in recording.recipe.steps] == [
        ("Add 2 lemons", ()),
        ("Stir the jug #3", ("Add 2 lemons",)),
        ("Stir the jug #1", ("Stir the jug #3",)),
    ]
    assert [row.action for row in recording.meal.actions] == ["Add 2 lemons", "Stir the jug"]
    assert recording.missed_or_misordered and not recording.error_free
    (tmp_path / "task_graphs/pinklemonade.json").write_text("[]")
    with pytest.raises(KitchenError, match="not CaptainCook4D's annotations"):
        read_captaincook4d(tmp_path)
