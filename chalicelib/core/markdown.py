"""Descriptions and terms, from Markdown to HTML that is safe to show. No I/O."""

from typing import Any
from urllib.parse import urlsplit

from markupsafe import Markup

_LINKS_TO = {"", "http", "https", "mailto", "tel"}
# Pages ask no other host for a picture. The rest would change text that was never meant as
# Markdown: an indented line, a line over dashes, or one such as "[1]: Bring a clock".
_LEFT_OUT = ["image", "code", "lheading", "reference"]


def as_html(text: str | None) -> str | None:
    """A line break stays one, and HTML in the text stays text."""
    if not text:
        return None
    from markdown_it import MarkdownIt  # here, so that only saving a text pays for the import

    parser = MarkdownIt("commonmark", {"html": False, "breaks": True}).disable(_LEFT_OUT)
    parser.validateLink = _is_safe  # type: ignore[method-assign]
    tokens = parser.parse(text)
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):  # the page has its own h1
            token.tag = "h2" if token.tag in ("h1", "h2") else "h3"
    return str(parser.renderer.render(tokens, parser.options, {}))


def as_plain(html: str) -> str:
    return Markup(html).striptags()  # noqa: S704


def with_html(changes: dict[str, Any], before: str | None = None) -> dict[str, Any]:
    """Adds the HTML of a new description. One that is sent back as it was stays as it is, so
    that plain text from an earlier release reads as it did."""
    if changes.get("description", before) == before:
        return changes
    return changes | {"description_html": as_html(changes["description"])}


def _is_safe(url: str) -> bool:
    try:
        return urlsplit(url).scheme in _LINKS_TO
    except ValueError:
        return False
