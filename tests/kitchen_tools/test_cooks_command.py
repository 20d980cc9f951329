import json

import pytest

ORDER = ["cut cucumber", "place cucumber into bowl", "cut tomato", "place tomato into bowl", "cut lettuce"]
ORDER += ["place lettuce into bowl", "serve salad onto plate"]
LOG = "meal,cook,goal,start,end,action\n" + "".join(
    f"{meal},Zoë,salad,{10.0 * at},{10.0 * at + 5},{action}\n" for meal in "12" for at, action in enumerate(ORDER)
)


@pytest.fixture
def log(tmp_path):
    (tmp_path / "log.csv").write_text(LOG, encoding="utf-8")
    return tmp_path / "log.csv"


def test_imported_meals_are_listed_planned_from_and_exported_unchanged(cli, log):
    assert cli("cooks", "import", log)[:2] == (0, "Imported 2 of 2 meals\n")
    assert cli("cooks", "import", log)[1].startswith("Imported 0 of 2")
    assert cli("cooks", "list")[1] == "Zoë: salad (2)\n"
    assert json.loads(cli("plan", "--goal", "salad", "--cook", "zoë", "--immediate")[1])["plan"] == ORDER
    assert cli("cooks", "export", "ZOË")[1] == LOG


def test_another_log_with_the_same_meal_names_adds_its_meals(cli, log):
    cli("cooks", "import", log)
    log.write_text(LOG.replace("cut lettuce", "=1+1"), encoding="utf-8")
    assert cli("cooks", "import", log)[1] == "Imported 2 of 2 meals\n"
    log.write_text(cli("cooks", "export", "Zoë")[1], encoding="utf-8")
    assert ",'=1+1" in log.read_text(encoding="utf-8")
    assert cli("cooks", "import", log)[1].startswith("Imported 0 of 4")


def test_a_log_with_no_goal_needs_a_recipe_and_a_file_is_never_overwritten(cli, log):
    log.write_text("start,end,action\n0,1,fill kettle\n")
    assert "give --recipe" in cli("cooks", "import", log)[2]
    assert cli("cooks", "import", log, "--recipe", "tea", "--cook", "Al")[0] == 0
    assert cli("cooks", "export", "Al", "-o", log)[0] == 1
    assert log.read_text() == "start,end,action\n0,1,fill kettle\n"


def test_forgetting(cli, log, home):
    assert cli("cooks", "list")[:2] == (0, "")
    assert not home.exists()
    cli("cooks", "import", log)
    assert cli("cooks", "forget", "zoë")[0] == 0
    assert not any(b"cucumber" in path.read_bytes() for path in home.iterdir())
    assert "no cook is called 'zoë'" in cli("cooks", "forget", "zoë")[2]
