from itertools import product

import pytest

from chalicelib.clubs.page.commands import PageDetails
from chalicelib.clubs.page.palette import USUAL_ACCENT, contrast, palette_of
from chalicelib.core.decoding import decode
from chalicelib.core.errors import Invalid
from chalicelib.core.markdown import as_html, with_html


def test_contrast_is_as_wcag_gives_it():
    assert round(contrast("#000000", "#ffffff"), 2) == 21
    assert round(contrast("#ffffff", "#767676"), 2) == 4.54


def test_any_accent_can_be_read_on_every_background_and_a_dark_one_is_kept():
    for channels in product([0, 85, 170, 255], repeat=3):
        accent, dark, wash = palette_of("#" + bytes(channels).hex())
        pairs = product([accent, dark], ["#ffffff", "#f7f5f0", wash])
        assert min(contrast(*pair) for pair in pairs) >= 4.5
    assert palette_of(USUAL_ACCENT).accent == USUAL_ACCENT


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("**Bring** a clock\nand a set", "<p><strong>Bring</strong> a clock<br />\nand a set</p>"),
        ("# Parking", "<h2>Parking</h2>"),
        ("<b>Hi</b>", "<p>&lt;b&gt;Hi&lt;/b&gt;</p>"),
        ("[Map](https://example.org)", '<p><a href="https://example.org">Map</a></p>'),
        ("[Map](javascript:go)", "<p>[Map](javascript:go)</p>"),
        ("    G/60;d5, 5*2 rounds", "<p>G/60;d5, 5*2 rounds</p>"),
        ("[1]: Unrated", "<p>[1]: Unrated</p>"),
    ],
)
def test_markdown_is_formatted_and_html_stays_text(typed, html):
    assert as_html(typed).strip() == html


def test_no_picture_is_fetched_from_another_host():
    assert "<img" not in as_html("![Hall](https://example.org/hall.png)")


def test_a_description_that_is_sent_back_unchanged_stays_plain_text():
    assert with_html({"description": "# 1 *seed*"}, "# 1 *seed*") == {"description": "# 1 *seed*"}
    assert with_html({"description": None}, "Old")["description_html"] is None


def test_a_colour_and_a_web_address_are_taken_as_people_type_them():
    typed = decode(PageDetails, {"accent": "F0A", "website": "www.example.org/chess"})
    assert (typed.accent, typed.website) == ("#ff00aa", "https://www.example.org/chess")


@pytest.mark.parametrize(
    "typed", [{"accent": "red"}, {"website": "javascript:go"}, {"contact_phone": "ask Dana"}]
)
def test_what_is_no_colour_address_or_number_is_refused(typed):
    with pytest.raises(Invalid):
        decode(PageDetails, typed)
