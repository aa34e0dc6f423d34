"""A tournament with more entries than there is time to enter."""

from chalicelib.core.ids import new_id
from chalicelib.players.names import PersonName
from chalicelib.registrations import store
from chalicelib.tournaments.seats import TAKEN
from chalicelib.tournaments.store import count_seats


def fill(event, entries, sections=(), **changes):
    """One real entry, and copies of it under other names, dealt out to `sections` if given."""
    sections = [*sections] or [event.section_id]
    table = event.club.world.ctx.table
    details = {"uscf_rating": 1500, "team": "Alder Street", "grade": "7", "phone": "555 0100"}
    added = event.add("Ada Tolbridge", email="ada@example.com", **details)
    first = store.get_entry(table, event.id, added["id"])

    def copy(number):
        name = PersonName(given=f"Guest{number * 7919 % 9973}", family=f"Family{number}")
        player = first.player.but(name=name, uscf_rating=100 + number * 31 % 2400)
        own = {"id": new_id(), "player": player, "email": f"guest{number}@example.com"}
        return first.but(**own, section_id=sections[number % len(sections)], **changes)

    copies = [*map(copy, range(1, entries))]
    table.put_many([*map(store.save_entry, copies)])
    for section_id in sections:
        taken = sum(each.section_id == section_id for each in copies)
        table.commit(count_seats(event.id, section_id, {TAKEN: taken}))
