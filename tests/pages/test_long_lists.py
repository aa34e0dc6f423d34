from dataclasses import replace

from chalicelib.hall import lists


def test_a_long_public_list_carries_on_over_pages_with_its_numbers(club, guest, monkeypatch):
    monkeypatch.setattr(lists, "ENTRANTS", replace(lists.ENTRANTS, size=2))
    event = club.tournament(sections=["Open", "Reserve"])
    for name, rating in {"Cy Low": 900, "Ada High": 2000, "Bo Middle": 1500}.items():
        event.add(name, uscf_rating=rating)
    event.add("Di Reserve", section_id=event.sections["Reserve"])
    first = guest.open(event.path)
    assert "3 players" in first.text
    assert "1 Ada High 2000 2 Bo Middle 1500 Reserve 1 player" in first.text
    second = first.follow("Next").text
    assert ("3 Cy Low" in second, "1 Di Reserve" in second, "Ada" in second) == (True, True, False)
