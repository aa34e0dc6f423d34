"""People for the rating stand-ins, and lines of an NWSRS file."""

from chalicelib.players.models import PlayerDetails
from chalicelib.players.names import parse_name
from infra.sandbox.rating_stand_ins.people import Person
from tests.support.club import send_file

WREN = "99100001"
WRENS_FIDE_ID = "990000011"
PRIYA = "99200003"


def player(name="Ada Tolbridge", **details):
    return PlayerDetails(name=parse_name(name), **details)


def add_members(services, count):
    """Their ids."""
    members = [
        Person("Member", f"Number{n}", uscf_id=str(99300000 + n), uscf={"R": 1000 + n})
        for n in range(count)
    ]
    services.people += members
    return [member.uscf_id for member in members]


def nwsrs_line(family, given, nwsrs_id, rating):
    school, grade, personal = nwsrs_id[:3], nwsrs_id[3], nwsrs_id[4:]
    return f"{family:25}{given:25}{school:4}{grade:2}{personal:6}{rating:<5}40   12"


def upload_nwsrs(club, *lines):
    """The club's list, once the upload function has seen the file."""
    started = club.owner.post(f"{club.path}/nwsrs/uploads", {"filename": "ratings.dat"})
    send_file(started, "\n".join(lines))
    club.world.run_background()
    return club.owner.get(f"{club.path}/nwsrs")


def entry_of(event, name):
    return next(entry for entry in event.entries() if entry["name"] == name)


def edit(event, entry, **changes):
    return event.director.patch(f"{event.path}/entries/{entry['id']}", changes)


def change_section(event, **changes):
    event.director.patch(f"{event.path}/sections/{event.section_id}", changes)


def minutes_pass(world, count=1):
    for _ in range(count):
        world.run_background()
        world.wait(seconds=61)
        world.triggers.run_schedule()
    world.run_background()
