from chalicelib.players.models import PlayerDetails
from chalicelib.players.names import parse_name
from chalicelib.players.store import get_player
from chalicelib.registrations.directing.club_players import known_players
from chalicelib.registrations.directing.link_players import link_players
from chalicelib.registrations.store import list_entries
from chalicelib.tournaments.store import get_tournament


def player_ids(world, *events):
    world.run_background()
    return [entry["player_id"] for event in events for entry in event.entries()]


def test_a_guest_is_the_same_player_at_the_clubs_next_event(world, club):
    first, second = club.tournament(), club.tournament()
    first.enter("Ada Tolbridge", uscf_id="98760011")
    world.run_background()
    second.enter("Adaline Tolbridge", uscf_id="98760011", email="new@example.com")
    one, other = player_ids(world, first, second)
    assert one == other is not None


def test_siblings_who_share_a_parents_address_stay_two_players(world, free_event):
    free_event.enter("Ada Tolbridge")
    free_event.enter("Ben Tolbridge")
    assert len(set(player_ids(world, free_event))) == 2


def test_an_entry_that_changes_after_it_was_read_is_linked_and_keeps_the_change(world, free_event):
    free_event.enter("Ada Tolbridge")
    as_read = list(list_entries(world.ctx.table, free_event.id))
    free_event.withdraw(free_event.entries()[0])
    link_players(world.ctx, get_tournament(world.ctx.table, free_event.id), as_read)
    [entry] = free_event.entries()
    assert (entry["status"], bool(entry["player_id"])) == ("withdrawn", True)


def test_clubs_do_not_share_players(world, free_event):
    elsewhere = world.club().tournament()
    free_event.enter("Ada Tolbridge")
    elsewhere.enter("Ada Tolbridge")
    assert len(set(player_ids(world, free_event, elsewhere))) == 2


def test_a_child_with_no_id_or_email_is_one_player_across_events(world, club):
    events = [club.tournament(), club.tournament()]
    for event, school in zip(events, ["Alder Street", "Alder St"], strict=True):
        event.add("Søren Marsh", team=school, grade="3")
    assert len(set(player_ids(world, *events))) == 1


def test_classmates_of_one_name_in_one_section_are_not_joined(world, free_event):
    for _ in range(2):
        free_event.add("Ava Chen", team="Alder Street", grade="3")
    assert len(set(player_ids(world, free_event))) == 2


def test_a_director_says_who_an_entry_is_and_who_it_is_not(world, club):
    first, second, third = (club.tournament() for _ in range(3))
    first.add("Katherine Quist", grade="3")
    [katherine] = player_ids(world, first)
    second.add("Kate Quist", player_id=katherine)
    third.add("Katherine Quist", grade="3", other_than=[katherine])
    assert [each == katherine for each in player_ids(world, second, third)] == [True, False]
    assert club.owner.get(f"{club.path}/duplicate-players")["items"] == []


def test_a_father_and_son_with_one_name_and_address_both_enter_under_their_ids(world, free_event):
    free_event.enter("Sam Orrel", uscf_id="98760011")
    free_event.enter("Sam Orrel", uscf_id="98760012")
    assert len(set(player_ids(world, free_event))) == 2


def as_the_first_release_stored_them(world):
    client, table = world.ctx.aws.client("dynamodb"), world.ctx.settings.table
    kept = {"pk", "sk", "version", "id", "club_id", "name", "email", "identities"}
    for item in world.stored():
        if item["sk"]["S"] in ("NAMESAKES", "INDEXED"):
            client.delete_item(TableName=table, Key={"pk": item["pk"], "sk": item["sk"]})
        elif item["pk"]["S"].startswith("PLAYERS-OF#"):
            old = {name: item[name] for name in kept & item.keys()} | {"format": {"N": "1"}}
            client.put_item(TableName=table, Item=old)
    world.forget_what_was_read()


def test_a_child_whom_the_first_release_stored_is_recognised(world, club):
    first, second = club.tournament(), club.tournament()
    first.add("Ava Chen", team="Alder Street")
    [ava] = player_ids(world, first)
    as_the_first_release_stored_them(world)
    second.add("Ava Chen", team="Alder Street")
    assert player_ids(world, second) == [ava]

    as_the_first_release_stored_them(world)
    again = PlayerDetails(name=parse_name("Ava Chen"), team="Alder St")
    found = known_players(world.ctx, club.id).recognise(again, None, on=world.ctx.now().date())
    assert found.player.id == ava
    world.run_background()
    assert get_player(world.ctx.table, club.id, ava).team == "Alder Street"
