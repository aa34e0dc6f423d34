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
