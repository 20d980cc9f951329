import json

import pytest
from playwright.sync_api import expect

from kitchen_tools.simulation.scenes import draw

SCRIPT, FORMULA, MATHS = "<script>alert(1)</script>", "=1+1", r"$\oops$ & 切る"


@pytest.fixture
def report(cli, write_bag, tmp_path):
    """Two meals with pictures, recorded actions and labels that differ from them, under two parameter files."""
    steps = [FORMULA, MATHS, {"action": SCRIPT, "after": [FORMULA]}]
    (tmp_path / "r.yaml").write_text(json.dumps({"name": SCRIPT, "steps": steps}))
    (tmp_path / "b.yaml").write_text("/**/feedback: {ros__parameters: {stall_after: 5}}")
    (study := tmp_path / "study").mkdir()
    rows = [(time, "/overhead/image_raw/compressed", draw("cut tomato", time)) for time in range(0, 41, 2)]
    for time, action in ((2, MATHS), (25, SCRIPT)):
        rows += [
            (time, "/actions", {"action": action}),
            (time + 8, "/actions", {"action": action, "phase": "finished"}),
        ]
    for name in ("p1", "<img src=x onerror=alert(2)>"):
        write_bag(study / name, sorted(rows, key=lambda row: row[0]))
        (study / f"{name}.csv").write_text(f"cook,start,end,action\n{SCRIPT},2,10,{FORMULA}\n{SCRIPT},24,33,{SCRIPT}")
    options = ("--recipe", tmp_path / "r.yaml", "--compare", tmp_path / "b.yaml", "--no-perception", "--jobs", 1)
    assert cli("replay", study, *options, "--report", tmp_path / "report.html")[0] == 0
    return (tmp_path / "report.html").as_uri()


def test_the_report_works_offline_by_keyboard_and_keeps_text_as_text(page, report, check_access, tab_to):
    requested = []
    page.context.set_offline(True)
    page.on("request", lambda request: requested.append(request.url))
    page.goto(report)
    assert (requested, page.locator("script").count()) == ([report], 0)

    expect(page.get_by_role("row", name="F1@50")).to_contain_text("50 (50 to 50)")
    worst = page.locator(".errors tbody tr").first
    for words in ("False step", f"Saw “{MATHS}” for 8 s", f"the labels show “{FORMULA}”"):
        expect(worst).to_contain_text(words)
    timeline = page.locator(".panel").first
    assert {SCRIPT, FORMULA, MATHS} <= set(timeline.locator("svg text").all_text_contents())
    assert timeline.locator("img").count() >= 4
    assert page.evaluate("[...document.images].every(image => image.naturalWidth > 100)")
    confused = page.locator(".matrix").first.locator("tbody tr").first
    assert confused.locator("th, td").all_text_contents() == [FORMULA, "", "100", "", "", "16"]

    tab_to(page.locator("summary").first).press("Enter")
    expect(page.locator(".figures").first.get_by_role("rowheader")).to_have_text(SCRIPT)
    tab_to(worst.get_by_role("link")).press("Enter")
    expect(page.locator(":target")).to_contain_text(f"{SCRIPT}, by {SCRIPT}")
    page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
    check_access(page)


def test_a_report_with_no_labels_still_shows_what_happened(page, cli, write_bag, tmp_path, check_access):
    bag = write_bag(tmp_path / "meal", [(0, "/actions", {"action": "fill kettle"})])
    cli("replay", bag, "--recipe", "tea", "--report", tmp_path / "report.html")
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.locator("main")).to_contain_text("There are no labels")
    expect(page.locator(".cues")).to_contain_text("missed_step")
    check_access(page)
