"""The live page in Chromium, with the real planner and feedback behind it."""

import json
import re
import signal
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from kitchen_core.meal import Meal
from kitchen_core.messages import ActionEvent, Cue, Heard, Ranked, Recognition, StartMeal
from kitchen_tools.dashboard.guard import TOKEN_VARIABLE
from kitchen_tools.simulation.scenes import draw

SCRIPT, FORMULA = "<script>alert(1)</script>", "=1+1"
RECIPE = {
    "name": "odd dish",
    "steps": [
        {"action": SCRIPT, "say": "<b>Slowly</b>."},
        {"action": FORMULA, "after": [SCRIPT], "timer": "9 min"},
        {"action": "slice bread", "after": [SCRIPT]},
        {"action": "serve", "after": ["slice bread"]},
    ],
}


@pytest.fixture
def address(kitchen, home, monkeypatch, screen):
    """The tablet gets a token, as it would over a network."""
    if screen["width"] < 1000:
        monkeypatch.setenv(TOKEN_VARIABLE, "a token for the tablet")
    (home / "recipes").mkdir(parents=True)
    (home / "recipes" / "odd_dish.yaml").write_text(json.dumps(RECIPE))
    kitchen.nodes.start_tool("dashboard", "--port", "0")
    kitchen.start("feedback", planner={"refine": False})
    return kitchen.wait_until(lambda: re.search(r"http://127.0.0.1:\d+/\S*", kitchen.log()), "the page's address")[0]


def test_a_meal_is_cooked_by_keyboard_and_watched_by_an_engineer(page, kitchen, address, check_access, tab_to):
    def press(name, on=page):
        button = on.get_by_role("button", name=name, exact=True)
        expect(button).to_be_enabled()
        tab_to(button).press("Enter")

    page.goto(address)
    expect(page.locator("#label")).to_have_text("What would you like to make?")
    expect(page.locator("#trouble")).to_be_empty()
    check_access(page)
    tab_to(page.get_by_label("Dish")).type("odd")
    tab_to(page.get_by_label("Your name")).type("Ann")
    press("Start cooking")
    step = page.locator("#step")
    expect(step).to_have_text(SCRIPT)
    expect(page.locator("#detail")).to_have_text("<b>Slowly</b>.")
    assert step.evaluate("step => parseFloat(getComputedStyle(step).fontSize)") >= 48
    expect(page.get_by_role("button", name="Done")).to_be_in_viewport()

    press("Repeat")
    expect(page.locator("#said")).to_have_text(kitchen.wait_for(Cue, lambda cue: cue.action == SCRIPT).text)
    press("Done")
    page.keyboard.press("Enter")  # A second tap at once ticks off nothing.
    expect(step).not_to_have_text(SCRIPT)

    kitchen.publish(ActionEvent(action=FORMULA))
    expect(step).to_have_text(FORMULA)
    expect(page.locator("#timers")).to_have_text(re.compile(r"=1\+1 8:5\d"))
    check_access(page)
    press("Not yet")
    expect(page.locator("#timers")).to_be_empty()

    kitchen.publish(ActionEvent(action="serve", phase="finished"))
    question = kitchen.wait_for(Cue, lambda cue: cue.kind == "missed_step")
    expect(page.locator("#label")).to_have_text("Is this done?")
    expect(step).to_have_text("slice bread")
    press("Done")
    expect(step).to_have_text(FORMULA)

    engineer = page.context.new_page()
    engineer.goto(address)
    tab_to(engineer.get_by_role("link", name="Engineer’s view")).press("Enter")
    expect(engineer.locator("#talk")).to_contain_text(question.reason)
    expect(engineer.locator("#next")).to_have_text(re.compile(r"=1\+1\d+%"))
    expect(engineer.locator("#plan")).to_contain_text(FORMULA)
    expect(engineer.locator("#health")).to_contain_text("plannernodeok")
    expect(engineer.locator("#health")).to_contain_text("perceptionnodeerrornot running")
    kitchen.publish(Recognition(ranking=(Ranked(SCRIPT, 0.75),), none=0.25))
    expect(engineer.locator("#seen")).to_contain_text(f"{SCRIPT}75%")

    def both_shown():
        for camera in ("overhead", "egocentric"):
            kitchen.show(camera, draw("cut tomato", 0))
        return engineer.evaluate("[...document.images].every(image => !image.hidden && image.naturalWidth === 640)")

    kitchen.wait_until(both_shown, "both cameras on the page")
    check_access(engineer)
    press(f"Done: {FORMULA}", on=engineer)
    tab_to(engineer.get_by_label("Speak for the cook")).type("How long is left?\n")
    kitchen.wait_for(Heard, lambda heard: heard.data == "How long is left?")
    engineer.close()

    expect(page.locator("#label")).to_have_text("All the steps are done")
    press("Finish meal")
    expect(page.locator("#label")).to_have_text("Your meal is finished")
    meal = kitchen.wait_for(Meal, lambda meal: meal.state == "finished")
    assert (meal.cook, [entry.action for entry in meal.done]) == ("Ann", [SCRIPT, "serve", "slice bread", FORMULA])

    assert kitchen.stop("dashboard", signal.SIGINT) == 0
    expect(page.locator("#trouble")).to_contain_text("lost the assistant")
    assert "Traceback" not in kitchen.log()


@pytest.mark.parametrize("screen", [{"width": 1366, "height": 768}])
def test_another_page_in_the_same_browser_can_neither_read_nor_drive_it(page, kitchen, address, tmp_path):
    kitchen.call(StartMeal(recipe="tea"))
    (tmp_path / "site").mkdir()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path / "site")) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{other.server_port}/")
        other.shutdown()
    outcomes = page.evaluate(
        """async (address) => {
            const outcome = (promise) => promise.then(() => "got through", () => "refused");
            const loads = (target, good) => new Promise((yes, no) => { target[good] = yes; target.onerror = no; });
            const post = { method: "POST", body: "{}" };
            const json = { "Content-Type": "application/json" };
            const frame = Object.assign(document.createElement("iframe"), { src: address });
            document.body.append(frame);
            await loads(frame, "onload");
            return Promise.all([
                fetch(address + "events"),
                loads(new EventSource(address + "events"), "onmessage"),
                fetch(address + "camera/overhead", { mode: "no-cors" }),
                fetch(address + "finish", { ...post, mode: "no-cors" }),
                fetch(address + "finish", { ...post, headers: json }),
            ].map(outcome));
        }""",
        address,
    )
    assert outcomes == ["refused"] * 5
    assert page.frames[1].locator("#current").count() == 0
    page.goto(address)
    expect(page.get_by_role("button", name="Finish meal")).to_be_visible()
    assert kitchen.received(Meal)[-1].cooking
