import re
from datetime import UTC, datetime

from playwright.sync_api import expect

# Entering hundreds of players is slow, so the page's own lines are copied.
MULTIPLY = """([selector, count]) => {
    const lines = [...document.querySelectorAll(selector)];
    for (let n = lines.length; n < count; n++) lines[0].parentNode.append(lines[0].cloneNode(true));
    document.dispatchEvent(new Event("updated"));
}"""
WHOLLY_IN_VIEW = """() => [...document.querySelectorAll("#screen li")].filter((line) => {
    const { bottom, right } = line.getBoundingClientRect();
    return bottom <= line.closest("#screen").getBoundingClientRect().bottom + 1
        && bottom <= innerHeight && right <= innerWidth;
}).length"""


def test_the_projector_shows_300_in_a_minute_and_a_chart_prints_40_to_a_page(
    sandbox, director, open_browser
):
    event = sandbox.tournament(rounds=1, round_times=["2099-03-14T17:00:00Z"])
    path, section_id = f"/tournaments/{event['id']}", event["sections"][0]["id"]
    for name in ("Ada Alder", "Ben Birch"):
        sandbox.api("POST", f"{path}/entries", {"name": name, "section_id": section_id})

    wall = open_browser(viewport={"width": 1024, "height": 768})
    wall.clock.install(time=datetime(2099, 3, 14, 16, 45, tzinfo=UTC))
    wall.goto(f"{sandbox.url}{path}/projector")
    expect(wall.get_by_text(re.compile(r"starts in 1\d:\d\d"))).to_be_visible()
    boards = [{"white": "Ben", "result": None, "black": "Ada"}]
    sandbox.api("POST", f"{path}/sections/{section_id}/rounds/1", {"boards": boards})
    sandbox.api("POST", f"{path}/notice", {"text": "Lunch is in the gym."})
    expect(wall.get_by_text("Lunch is in the gym.")).to_be_visible()
    expect(wall.get_by_role("listitem").first).to_have_text("Alder, Ada 1 Black vs Ben Birch")

    wall.route("**/pulse", lambda asked: asked.fulfill(status=304))
    wall.clock.pause_at(datetime(2099, 3, 14, 16, 55, tzinfo=UTC))
    wall.evaluate(MULTIPLY, ["#lines li", 300])
    seen = {}
    for _ in range(60 // 4):
        seen[wall.locator("#turn").inner_text()] = wall.evaluate(WHOLLY_IN_VIEW)
        wall.clock.run_for(4000)
    assert sum(seen.values()) == 300

    director.goto(f"{sandbox.url}{path}/print?part=chart")
    director.evaluate(MULTIPLY, [".ruled tbody tr", 40])
    assert len(re.findall(rb"/Type /Page\b", director.pdf(format="Letter"))) == 1
