import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kitchen_core.cookbook import find_recipe
from kitchen_core.errors import KitchenError
from kitchen_core.meal import Entry, Meal, Note
from kitchen_core.store import Store, StoreFault

SAMPLE = Path(__file__).parents[1] / "samples" / "meals_v1.sqlite3"


def meal(name, cook="Ann", dish="tea", state="finished"):
    entry = Entry(id="1", action="fill kettle", step="fill kettle", start=1.0, end=2.0)
    notes = (Note(kind="timer", text=f"for {cook}"),)
    return Meal(id=name, cook=cook, recipe=find_recipe(dish), state=state, entries=(entry,), notes=notes)


def test_meals_come_back_as_saved_and_only_the_owner_can_read_them(tmp_path):
    with closing(Store(tmp_path / "new" / "meals")) as store:
        store.save(meal("1"), meal("2", "Bob"), meal("3", "ANN", "salad"), meal("4", state="abandoned"), station="a")
        assert store.meals_of("ann") == [meal("1"), meal("3", "ANN", "salad"), meal("4", state="abandoned")]
        assert (store.cooked_at("a", 1)[0].id, store.cooked_at("b", 1)) == ("4", [])
        for same_cook, same_dish, found in ((True, True, "1"), (False, True, "2"), (True, False, "3")):
            meals = store.finished("ann", "Tea", same_cook=same_cook, same_dish=same_dish, limit=9)
            assert [item.id for item in meals] == [found]
        assert store.cooks() == {"Ann": {"salad": 1, "tea": 1}, "Bob": {"tea": 1}}
        assert not any(path.stat().st_mode & 0o077 for path in (tmp_path / "new", *(tmp_path / "new").iterdir()))


def test_forgetting_leaves_no_trace_even_while_the_planner_has_the_store_open(tmp_path):
    with closing(Store(tmp_path / "meals")) as planner, closing(Store(tmp_path / "meals")) as command:
        for number in range(30):
            planner.save(meal(f"w{number}", "Wilhelmina", state="cooking"), meal(f"b{number}", "Bob"))
            planner.save(meal(f"w{number}", "Wilhelmina"))
        assert command.forget("WILHELMINA") == 30
        assert not any(b"wilhelmina" in path.read_bytes().lower() for path in tmp_path.iterdir())
        assert len(planner.meals_of("Bob")) == 30


def test_the_sample_opens(tmp_path):
    with closing(Store(Path(shutil.copy(SAMPLE, tmp_path)))) as store:
        [stored] = store.meals_of("Ann")
    assert (stored.recipe.name, stored.state, stored.done[0].action) == ("tea", "finished", "fill kettle")


def test_a_newer_store_is_refused_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / "meals")) as database:
        database.execute("PRAGMA user_version = 2")
    before = (tmp_path / "meals").read_bytes()
    with pytest.raises(KitchenError, match="from a newer release"):
        Store(tmp_path / "meals")
    assert (tmp_path / "meals").read_bytes() == before


@pytest.mark.parametrize("intact", [0, 4096])
def test_a_damaged_store_is_named_and_kept(tmp_path, intact):
    damaged = SAMPLE.read_bytes()[:intact].ljust(SAMPLE.stat().st_size, b"?")
    (tmp_path / "meals").write_bytes(damaged)
    with pytest.raises(StoreFault, match=r"cannot use the store .*meals"):
        Store.copy_of(tmp_path / "meals")
    assert (tmp_path / "meals").read_bytes() == damaged


def test_a_lazy_store_works_once_its_fault_is_mended(tmp_path):
    (path := tmp_path / "meals").write_bytes(b"not a database" * 100)
    with closing(Store(path, lazily=True)) as store:
        with pytest.raises(StoreFault, match="not a database"):
            store.cooks()
        shutil.copy(SAMPLE, path)
        assert list(store.cooks()) == ["Ann"]
