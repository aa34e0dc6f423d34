from tests.support.person import refusal
from tests.support.ratings import PRIYA, WREN, WRENS_FIDE_ID, edit
from tests.support.results import complete, place, play
from tests.support.seasons import Season


def test_a_player_is_one_person_across_events_and_siblings_are_two(club, directory):
    first, second = club.tournament(), club.tournament(name="Summer Open")
    first.enter("Wren McTavery", uscf_id=WREN)
    first.enter("Robin McTavery")
    second.enter("W. McTavery", email="new@example.com", fide_id=WRENS_FIDE_ID)
    place(first, {"Robin McTavery": 3, "Wren McTavery": 2.5})
    complete(first)
    assert directory.names() == ["Wren McTavery", "Robin McTavery"]
    results = [
        (e["tournament"], e["place"], e["points"]) for e in directory.entries_of("Wren McTavery")
    ]
    assert results == [("Summer Open", None, None), ("Spring Open", 2, 2.5)]
    assert "Place 2 of 2 · 2.5 points" in club.owner.open(directory.path_of("Wren McTavery")).text


def test_a_merge_joins_entries_and_later_ones_under_either_name(club, directory):
    events = [club.tournament() for _ in range(3)]
    events[0].enter("Alexander Quist")
    events[1].enter("Alex Quist")
    kept, duplicate = (player["id"] for player in directory.players())
    club.owner.open(directory.path).press("Merge into Alexander Quist")
    events[2].enter("Alex Quist")

    assert directory.names() == ["Alexander Quist"]
    assert {event.entries()[0]["player_id"] for event in events} == {kept}
    assert len(directory.entries_of("Alexander Quist")) == 3
    assert club.owner.get(f"{directory.path}/{duplicate}")["id"] == kept
    back = club.owner.call("POST", f"{directory.path}/{duplicate}/merge", {"duplicate_id": kept})
    assert refusal(back) == (409, "same_player")


def test_a_season_follows_a_merge_and_its_undoing(club, directory):
    season = Season(club)
    season.night({"Alexander Quist": 2})
    second = season.night({"Alex Quist": 1})
    path, duplicate_id = directory.path_of("Alexander Quist"), directory.id_of("Alex Quist")
    apart = season.points()

    club.owner.post(f"{path}/merge", {"duplicate_id": duplicate_id})
    assert directory.names() == ["Alexander Quist"]
    assert [(row["name"], row["played"]) for row in season.rows()] == [("Alexander Quist", 2)]

    club.owner.post(f"{path}/entries/{second.entry_ids['Alex Quist']}/separate")
    club.world.run_background()
    assert season.points() == apart


def test_two_who_played_in_one_section_cannot_be_merged(club, directory, free_event):
    free_event.enter("Alex Quist")
    free_event.enter("Alexandra Quist")
    play(free_event, 1, ("Alex Quist", "1-0", "Alexandra Quist"))
    directory.players()
    page = club.owner.open(directory.path)
    assert "so they are two people" in page.press("Merge into").text
    page.press("They are two people")
    assert club.owner.get(f"{club.path}/duplicate-players")["items"] == []


def test_another_clubs_player_is_out_of_reach(world, club, directory, free_event):
    free_event.add("Ada Tolbridge")
    other = world.club(stripe=False)
    theirs = other.tournament()
    theirs.add("Ada Tolbridge")
    ada, stranger = directory.path_of("Ada Tolbridge"), theirs.entries()[0]["player_id"]
    assert club.owner.call("GET", f"{directory.path}/{stranger}/export").status_code == 404
    assert club.owner.call("POST", f"{ada}/merge", {"duplicate_id": stranger}).status_code == 422


def test_an_entry_under_another_persons_id_is_not_joined_to_them(club, directory):
    events = [club.tournament() for _ in range(3)]
    events[0].enter("Wren McTavery", uscf_id=WREN)
    events[1].enter("Priya Vellanki", email="priya@example.com", uscf_id=WREN)
    assert directory.names() == ["Wren McTavery", "Priya Vellanki"]

    edit(events[1], events[1].entries()[0], uscf_id=PRIYA)
    events[2].enter("Priya Vellanki", email="priya@example.com")
    assert [len(directory.entries_of(name)) for name in directory.names()] == [1, 2]


def test_a_player_with_one_entry_follows_its_corrections(club, directory, free_event):
    entry = free_event.add("Pryia Velanki", uscf_id=WREN)
    directory.players()
    edit(free_event, entry, name="Priya Vellanki", uscf_id=PRIYA)
    directory.players()
    club.tournament().add("Wren McTavery", uscf_id=WREN)
    assert [(each["name"], each["uscf_id"]) for each in directory.players()] == [
        ("Priya Vellanki", PRIYA),
        ("Wren McTavery", WREN),
    ]
