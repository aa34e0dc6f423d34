"""What a process keeps between requests is never more than a little out of date."""

from chalicelib.clubs.store import get_club, save_club
from chalicelib.gateways.actions import Key
from chalicelib.gateways.memory import LONGEST_LAG_SECONDS
from tests.support.entering import through_the_pages
from tests.support.faults import recording_calls


def rename(table, club, name):
    table.commit(save_club(get_club(table, club.id).revised(name=name)))


def test_another_process_s_change_reaches_the_signed_in_at_once_and_guests_in_seconds(
    world, club, free_event, guest
):
    world.stop_the_clock()
    guest.open(free_event.path)
    rename(world.table_of_another_process(), club, "Hilltop Knights")
    assert "Hilltop Knights" in club.owner.open(free_event.path).text
    assert "Hilltop Knights" not in guest.open(free_event.path).text
    world.wait(seconds=LONGEST_LAG_SECONDS)
    assert "Hilltop Knights" in guest.open(free_event.path).text


def test_a_process_shows_its_own_change_at_once(world, club, free_event, guest):
    world.stop_the_clock()
    guest.open(free_event.path)
    rename(world.ctx.table, club, "Hilltop Knights")
    assert "Hilltop Knights" in guest.open(free_event.path).text


def test_players_and_who_may_see_them_never_lag(world, free_event, guest):
    world.stop_the_clock()
    guest.open(free_event.path)
    with world.in_another_process():
        free_event.enter("Ada Tolbridge")
    assert "Ada Tolbridge" in guest.open(free_event.path).text
    with world.in_another_process():
        free_event.change(public_viewing=False)
    assert "Ada Tolbridge" not in guest.open(free_event.path).text


def test_processes_that_count_in_batches_learn_of_each_other(world):
    def count(table, times):
        key = Key("TALLY#views", "TALLY")
        return [table.tally(key, purge_at=world.ctx.now(), batch=3) for _ in range(times)]

    one, other = world.ctx.table, world.table_of_another_process()
    assert (count(one, 2), world.stored()) == ([1, 2], [])
    assert count(other, 4) == [1, 2, 3, 4]
    assert count(one, 2) == [6, 7]


def test_a_whole_entry_on_a_busy_site_takes_24_calls_to_the_table(world, free_event):
    world.stop_the_clock()
    with world.set_to(guests_per_network=300):
        for _ in range(2):  # the second entry of a minute finds the hall's job already asked for
            through_the_pages(free_event)
            world.run_background()
        with recording_calls(world.ctx) as calls:
            through_the_pages(free_event)
            world.run_background()
    assert len(calls) <= 24
    assert sum(b"PULSE-OF" in call["params"]["body"] for call in calls) == 3  # the hall's share
