from xml.etree import ElementTree

from chalicelib.registrations.models import Bye
from chalicelib.registrations.store import get_entry, save_entry
from chalicelib.results.files.read_results import read_results
from chalicelib.results.files.rosters import short_codes
from tests.support.results import play, section_path


def test_each_program_gets_the_section_by_rating_in_its_own_format(world, event):
    def export(query):
        return event.director.call("GET", f"{section_path(event)}/export?{query}").data

    details = {"uscf_id": "98760011", "team": "=Elm & Oak", "grade": "4", "birth_date": "2015"}
    zoe = get_entry(
        world.ctx.table, event.id, event.add("Zoë Müller", rating=1600, **details)["id"]
    )
    byes = [Bye(round=1, kind="zero"), Bye(round=3, kind="half")]
    world.ctx.table.commit(save_entry(zoe.revised(byes=byes, checked_in_at=world.ctx.now())))
    event.withdraw(event.cy)

    assert export("format=swisssys").decode("cp1252").split("\r\n\r\n") == [
        "Name=Müller, Zoë\r\nI. D.#=98760011\r\nRating=1600\r\nTeam==Elm & Oak\r\nByes=1z 3",
        "Name=Alder, Ada\r\nRating=1500",
        "Name=Birch, Ben\r\nRating=1400\r\n",
    ]
    assert export("format=wintd&checked_in_only=true").decode("cp1252").splitlines() == [
        "Name,ID,Rating,Exp,Title,Grade,Team,Section",
        '"Müller, Zoë",98760011,1600,12/31/2099,,4,ELMOAK,OPE',
    ]
    first = ElementTree.fromstring(export("format=swiss-manager"))[0]
    assert [*map(first.get, ("Lastname", "Club", "Birthday"))] == [
        "Müller",
        "=Elm & Oak",
        "20150000",
    ]

    play(event, 1, ("Ada", "0-1", "Ben"))
    lines = read_results(export("format=trf")).table.players
    assert [(p.name, p.stated_points, [g.result for g in p.games.values()]) for p in lines] == [
        ("Alder, Ada", 0, ["loss"]),
        ("Birch, Ben", 1, ["win"]),
        ("Müller, Zoë", 0.5, ["zero_bye", "half_bye"]),
    ]


def test_teams_whose_names_start_alike_get_different_codes():
    codes = short_codes(["Lincoln High", "Lincoln Middle", "lincoln high"], 6)
    assert list(codes.values()) == ["LINCOL", "LINCO2", "LINCOL"]
