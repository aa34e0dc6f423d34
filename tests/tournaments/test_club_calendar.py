from chalicelib.gateways.actions import Key, Put
from chalicelib.tournaments import store
from chalicelib.tournaments.dates.club_calendar import show_calendar
from chalicelib.tournaments.models import ClubTournament


def test_a_list_reads_only_the_tournaments_that_it_shows(world, club, monkeypatch):
    days = ["2026-01-01", "2026-02-01", "2026-03-01", "2027-03-01"]
    old, _, moved, _ = (club.tournament(name=day, starts_on=day) for day in days)
    moved.change(name="Moved", starts_on="2027-04-01")
    as_released = Put(
        Key(f"TOURNAMENTS-OF#{club.id}", old.id), ClubTournament(tournament_id=old.id)
    )
    world.ctx.table.commit(as_released)
    last = show_calendar(world.ctx, club.id, most_past=1, skip=1)
    assert ([each.name for each in last.past], last.earlier) == (["2026-01-01"], None)

    read, find = [], store.find_tournaments
    monkeypatch.setattr(
        store, "find_tournaments", lambda t, ids: read.extend(f := find(t, ids)) or f
    )
    first = show_calendar(world.ctx, club.id, most_past=1)
    assert [each.name for each in first.coming + first.past] == [
        "2027-03-01",
        "Moved",
        "2026-02-01",
    ]
    assert (first.earlier, len(read)) == (1, 3)
