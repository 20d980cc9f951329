import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitchen_core.action_log import LoggedAction, LoggedMeal, read_log, write_log
from kitchen_core.errors import KitchenError

CLEAN = [
    LoggedMeal(
        actions=(
            LoggedAction(start=1.5, end=20, action="cut tomato"),
            LoggedAction(start=65, end=70, action="stir, gently"),
        )
    )
]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("logs") / "log.csv"

    def saved(text):
        path.write_bytes(text.encode())
        return read_log(path)

    return saved


@pytest.mark.parametrize(
    "text",
    [
        'start,end,action\n1.5,20,cut tomato\n65,70,"stir, gently"\n',
        '\ufeffStart,End,Action\r\n1.5,20,cut tomato\r\n\r\n,,\r\n65,70,"stir, gently"',
        "My study\n\nstart;end;action\n1,5;20;cut tomato\n65;70;stir, gently\n",
        "action\tstart\tend\tnotes\nstir, gently\t1:05\t0:01:10\tx\n cut  tomato \t00:01.5\t00:20\n",
    ],
    ids=["clean", "windows", "title-and-semicolons", "tabs-and-clock-times"],
)
def test_logs_as_people_save_them(read, text):
    assert read(text) == CLEAN


def test_spellings_of_one_name_are_one_and_the_first_is_kept(read):
    (meal,) = read("cook,start,end,action\nAnn,0,1,Stir\nANN,2,3,stir\n")
    assert (meal.cook, [row.action for row in meal.actions]) == ("Ann", ["Stir", "Stir"])


def test_a_frame_list_needs_no_times(read):
    (row,) = read("file,action\nframes\\1.jpg,stir\n")[0].actions
    assert row.file.parts[-2:] == ("frames", "1.jpg")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("begin,stop,action\n1,2,a", "no header with the columns"),
        ("start,end,action\n", "no actions"),
        ("start,end,action\n1,2,a\n5,3,b", r":3: it ends \(3\) before"),
        ("start,end,action\nnan,2,a", ":2: 'nan' is not a time"),
        ("start,end,action\n1,2,stir\x00", ":2: remove the control character"),
        ("start,end,action\n1,2,", ":2: `action` is empty"),
        ("file,start,end,action\na.jpg,,2,cut", ":2: `start` is empty"),
        ("start,end,action\n1,2,stir, gently", ":2: more cells than columns"),
        ('start,end,action\n1,2,"stir\n3,4,pour', "not CSV"),
    ],
)
def test_a_fault_is_named(read, text, cause):
    with pytest.raises(KitchenError, match=cause):
        read(text)


@given(st.text("=+-@'\",;ab1", min_size=1, max_size=6))
def test_any_text_stays_text_in_a_spreadsheet_and_reads_back(read, text):
    meals = [LoggedMeal(id=text, cook=text, goal=text, actions=(LoggedAction(start=1, end=2.25, action=text),))]
    write_log(meals, written := io.StringIO())
    assert all(cell[0] not in "=+-@" for row in csv.reader(written.getvalue().splitlines()) for cell in row)
    assert read(written.getvalue()) == meals


@given(st.text('0123456789.:,;"\n\t -ae', max_size=40))
def test_any_rows_are_read_or_refused_in_one_line(read, rows):
    try:
        assert all(0 <= row.start <= row.end for meal in read(f"start,end,action\n{rows}") for row in meal.actions)
    except KitchenError as error:
        assert "\n" not in str(error)


def test_a_full_stop_makes_no_other_action(read):
    (meal,) = read("start,end,action\n0,1,cut tomato\n2,3,Cut tomato.\n")
    assert [row.action for row in meal.actions] == ["cut tomato", "cut tomato"]
