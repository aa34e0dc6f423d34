"""What every page must pass in a browser."""

from axe_playwright_python.base import AXE_SCRIPT

STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# Only the faults come back. Axe's whole report takes longer to carry than to make.
_SERIOUS_FAULTS = """async (runOnly) => {
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], selectors: false });
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
}"""
# Axe checks that a control can take the focus. This finds what only a pointer can work.
_POINTER_ONLY = """() => [...document.querySelectorAll("main *")]
  .filter((each) => getComputedStyle(each).cursor === "pointer" && each.checkVisibility())
  .filter((each) => !each.closest("a[href], button, summary, label, input, select, [tabindex]"))
  .map((each) => each.outerHTML.slice(0, 80))"""

# Text that a flexible row has squeezed to a few letters on each line.
_SQUEEZED = """() => [...document.querySelectorAll("main .grow")]
  .filter((each) => each.innerText.length > 8 && each.offsetWidth < 48 && each.offsetHeight > 96)
  .map((each) => each.outerHTML.slice(0, 80))"""


def faults_of(page):
    page.evaluate(AXE_SCRIPT)
    found = page.evaluate(_SERIOUS_FAULTS, STANDARDS)
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        found.append("scrolls sideways")
    found += [f"squeezed: {each}" for each in page.evaluate(_SQUEEZED)]
    return found + [f"not by keyboard: {each}" for each in page.evaluate(_POINTER_ONLY)]
