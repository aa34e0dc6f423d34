"""A director's form can have a row for each of a tournament's 10,000 entries."""

import pytest

from chalicelib.core.errors import Malformed
from chalicelib.pages.forms import GUESTS_FORM, SIGNED_IN_FORM, packed, unpacked
from chalicelib.tournaments.models import MOST_ENTRIES
from tests.support.results import scores, section_path


def rows_of_those_who_did_not_play(first):
    for row in range(first, MOST_ENTRIES):
        cells = {"player": f"Александра Воронцова ({row + 1})", "points": "", "place": ""}
        yield from ((f"players.{row}.{cell}", value) for cell, value in cells.items())


def test_final_places_are_saved_from_a_form_of_ten_thousand_rows(event):
    path = f"{section_path(event)}/places"
    form = event.director.open(path).values("Save the places") | {"players.1.points": "3"}
    form |= dict(rows_of_those_who_did_not_play(3))
    assert event.director.request("POST", path, data=form).status_code == 303
    assert scores(event) == [("Ben Birch", "3")]


def test_a_guests_form_stays_small(guest):
    fields = {f"field{number}": "" for number in range(GUESTS_FORM.most_fields + 1)}
    assert guest.request("POST", "/sign-in", data=fields).status_code == 400
    assert guest.request("POST", "/sign-in", data={"email": "x" * 2**20}).status_code == 413


def test_what_a_form_held_travels_in_a_fraction_of_its_size():
    held = {name: value for name, value in rows_of_those_who_did_not_play(0) if value}
    assert len(packed(held)) < 10 * MOST_ENTRIES
    assert unpacked(packed(held), SIGNED_IN_FORM) == held


@pytest.mark.parametrize(
    "value",
    ["é", "name=Ada", packed({"name": "Ada"})[:-8], packed({"name": "a" * 2**20})],
    ids=["not base64", "not compressed", "cut short", "too large"],
)
def test_what_a_form_held_is_refused_if_it_is_damaged(value):
    with pytest.raises(Malformed):
        unpacked(value, GUESTS_FORM)
