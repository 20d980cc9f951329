import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitchen_core.amounts import without_amounts
from kitchen_core.written_times import find_timer


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("Boil for 9 minutes", 540),
        ("Bake 20-25 mins", 1200),
        ("Cook for 2 to 3 more minutes", 120),
        ("Roast for 1½ hours", 5400),
        ("Roast for 1 1/2 hrs", 5400),
        ("Simmer for 1,5 h", 5400),
        ("Braise for 1 hour and 15 minutes", 4500),
        ("Microwave for 1 minute 20 seconds", 80),
        ("Wait 1 hour 5 minutes 10 seconds", 3910),
        ("Shake it as in the 1980s, for 30s", 30),
        ("Cook for 1 hr 30.", 5400),
        ("Roast 2h15 until brown", 8100),
        ("Grill for 1 hour 20 cm from the flame", 3600),
        ("Rest for half an hour", 1800),
        ("Chill for an hour and a half", 5400),
        ("Steam for twenty-five minutes", 1500),
        ("Stir every 5 minutes for 1 hour", 3600),
        ("Add 2 small onions and 3 heads of garlic", 0),
        ("Add 2 minced cloves", 0),
        ("Cook for a few minutes", 0),
    ],
)
def test_timers(text, seconds):
    assert find_timer(text) == seconds


@pytest.mark.parametrize(
    ("text", "bare"),
    [
        ("Bake 2 lb of beef at 180 °C for 1 hour.", "Bake beef"),
        ("Add 1 1/2 cups (350 ml) milk and a pinch of salt", "Add milk and salt"),
        ("Preheat the oven to 375°F (19", "Preheat the oven"),
        ("Crack two eggs into the bowl", "Crack eggs into the bowl"),
        ("Cut into 4 pieces", "Cut into 4 pieces"),
    ],
)
def test_amounts_are_taken_out(text, bare):
    assert without_amounts(text) == bare


@given(st.lists(st.sampled_from([*"0123456789/⁄.,- ½(", "half an ", "one", " to ", " min", " hour", "s"])).map("".join))
def test_no_text_breaks_them(text):
    assert find_timer(text) >= 0
    assert len(without_amounts(text)) <= len(text)
