"""A tournament with more entries than there is time to enter."""

from chalicelib.core.ids import new_id
from chalicelib.players.names import PersonName
from chalicelib.registrations import store
from chalicelib.tournaments.seats import TAKEN
from chalicelib.tournaments.store import count_seats


def fill(event, entries):
    """One real entry, and copies of it under other names."""
    table = event.club.world.ctx.table
    details = {"uscf_rating": 1500, "team": "Alder Street", "grade": "7", "phone": "555 0100"}
    added = event.add("Ada Tolbridge", email="ada@example.com", **details)
    first = store.get_entry(table, event.id, added["id"])

    def copy(number):
        name = PersonName(given=f"Guest{number * 7919 % 9973}", family=f"Family{number}")
        player = first.player.but(name=name, uscf_rating=100 + number * 31 % 2400)
        return first.but(id=new_id(), player=player, email=f"guest{number}@example.com")

    table.put_many([store.save_entry(copy(number)) for number in range(1, entries)])
    table.commit(count_seats(event.id, event.section_id, {TAKEN: entries - 1}))
