from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from chalicelib.outbox.models import Letter

_templates = Environment(
    loader=PackageLoader("chalicelib.outbox"),
    autoescape=select_autoescape(["html"]),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def lay_out(letter: Letter) -> tuple[str, str]:
    """The letter as text and as HTML."""
    text = _templates.get_template("letter.txt").render(letter=letter)
    html = _templates.get_template("letter.html").render(letter=letter)
    return text, html
