"""What every page must pass in a browser."""

from axe_playwright_python.sync_playwright import Axe

STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# Axe checks that a control can take the focus. This finds what only a pointer can work.
_POINTER_ONLY = """() => [...document.querySelectorAll("main *")]
  .filter((each) => getComputedStyle(each).cursor === "pointer" && each.checkVisibility())
  .filter((each) => !each.closest("a[href], button, summary, label, input, select, [tabindex]"))
  .map((each) => each.outerHTML.slice(0, 80))"""


def faults_of(page):
    options = {"runOnly": STANDARDS, "resultTypes": ["violations"]}
    found = [
        f"{violation['id']}: {violation['nodes'][0]['html'][:120]}"
        for violation in Axe().run(page, options=options).response["violations"]
        if violation["impact"] in ("serious", "critical")
    ]
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        found.append("scrolls sideways")
    return found + [f"not by keyboard: {each}" for each in page.evaluate(_POINTER_ONLY)]
