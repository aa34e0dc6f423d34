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


def bonus(season, player_id, value):
    body = {"player_id": player_id, "field": "online", "value": value}
    season.admin.post(f"{season.path}/outside-bonuses", body)


def test_undoing_a_merge_restores_both_players_with_their_bonuses(world, club, directory):
    season = Season(club, fields=[{"name": "Online", "outside": True}])
    season.night(
        {"Katherine Quist": 2}, details={"Katherine Quist": {"team": "Oak", "email": None}}
    )
    for _ in range(2):
        season.night({"Kate Quist": 1}, details={"Kate Quist": {"grade": "3", "email": None}})
    katherine, kate = directory.players()
    bonus(season, kate["id"], "5")
    apart, path = season.points(), directory.path_of("Katherine Quist")

    asked = club.owner.open(season.path)
    assert "1 player may be listed more than once" in asked.text
    assert "more than once" not in world.guest().open(season.path).text
    assert asked.press("Merge into Katherine Quist").path == season.path
    assert directory.names() == ["Katherine Quist"]
    assert list(season.points()) == ["Katherine Quist"]

    club.owner.open(path).press("Undo the merge of Kate Quist")
    after = [player | {"version": 0} for player in directory.players()]
    assert after == [katherine | {"version": 0}, kate | {"version": 0}]
    assert (season.points(), len(directory.entries_of("Kate Quist"))) == (apart, 2)
    again = club.owner.call("POST", f"{path}/undo-merge", {"duplicate_id": kate["id"]})
    assert refusal(again) == (409, "not_merged")


def test_a_merge_that_is_undone_before_its_job_runs_moves_nothing(club, directory, free_event):
    free_event.add("Katherine Quist")
    free_event.add("Kate Quist")
    kept, duplicate = (player["id"] for player in directory.players())
    merged = club.owner.post(f"{directory.path}/{kept}/merge", {"duplicate_id": duplicate})
    assert [e["entered_as"] for e in merged["entered_twice"]] == ["Katherine Quist", "Kate Quist"]
    club.owner.post(f"{directory.path}/{kept}/undo-merge", {"duplicate_id": duplicate})
    assert directory.names() == ["Katherine Quist", "Kate Quist"]
    assert [entry["player_id"] for entry in free_event.entries()] == [kept, duplicate]


def test_a_group_is_merged_at_once_less_the_one_who_is_someone_else(club, directory, free_event):
    for details in [{"team": "Alder Street", "grade": "3"}, {}, {}, {}]:
        free_event.add("Ava Chen", **details)
    ids = [player["id"] for player in directory.players()]
    page = club.owner.open(directory.path)
    assert "Alder Street, grade 3 Spring Open" in page.text
    merged = page.press("Someone else", {"odd_one_id": ids[1]}).press("Merge all 3 into Ava Chen")
    assert "Entered twice" in merged.text
    assert [player["id"] for player in directory.players()] == ids[:2]
    assert club.owner.get(f"{club.path}/duplicate-groups")["items"] == []


def test_a_corrected_name_and_address_reach_every_entry_and_the_season(club, directory):
    season, typo = Season(club), {"Pryia Velanki": {"email": "typo@example.com"}}
    events = [season.night({"Pryia Velanki": 1}, details=typo) for _ in range(2)]
    form = club.owner.open(directory.path_of("Pryia Velanki")).follow("Edit details")
    form.press("Save", {"name": "Priya Vellanki", "email": "priya@example.com", "team": "Oak"})
    [player] = directory.players()
    assert (player["team"], list(season.points())) == ("Oak", ["Priya Vellanki"])
    entered = {(each["name"], each["email"]) for event in events for each in event.entries()}
    assert entered == {("Priya Vellanki", "priya@example.com")}


def test_a_corrected_id_moves_the_entry_and_leaves_nothing_behind(club, directory):
    events = [club.tournament() for _ in range(3)]
    events[0].add("Sam Orrel", uscf_id="98760011")
    events[1].add("Sam Orrel", uscf_id="98760012")
    son = events[2].add("Sam Orrel", uscf_id="98760011", email="son@example.com", team="Oak")
    assert [each["email"] for each in directory.players()] == ["son@example.com", None]

    edit(events[2], son, uscf_id="98760012")
    father, son = directory.players()
    assert (father["email"], father["team"], son["email"]) == (None, None, "son@example.com")
    assert events[2].entries()[0]["player_id"] == son["id"]
    assert "son@" not in str(club.owner.get(f"{directory.path}/{father['id']}/export"))


def test_an_only_entry_that_is_given_a_known_id_joins_that_player(club, directory, free_event):
    club.tournament().add("Priya Vellanki", uscf_id=PRIYA)
    entry = free_event.add("Priya Vellanki", uscf_id=WREN)
    directory.players()
    edit(free_event, entry, uscf_id=PRIYA)
    assert [each["uscf_id"] for each in directory.players()] == [PRIYA]
    assert len(directory.entries_of("Priya Vellanki")) == 2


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
