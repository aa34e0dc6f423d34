"""What follows from a section's being rated. No I/O."""

from chalicelib.core.errors import Invalid
from chalicelib.core.words import listed
from chalicelib.tournaments.formats import RatingBody
from chalicelib.tournaments.models import Section, Tournament
from chalicelib.tournaments.time_controls import HOW_TO_TYPE, TimeControl, read_time_control


def time_control_of(tournament: Tournament, section: Section) -> TimeControl | None:
    return read_time_control(section.time_control or tournament.time_control)


def say_rated(tournament: Tournament, section: Section) -> str | None:
    """Such as "Rated by US Chess (Dual) and NWSRS"."""
    if not section.rated_by:
        return None
    control = time_control_of(tournament, section)
    speeds = {
        RatingBody.USCHESS: control and control.us_chess_speed,
        RatingBody.FIDE: control and control.fide_speed.capitalize(),
    }
    names = [
        f"{body.label} ({speed})" if (speed := speeds.get(body)) else body.label
        for body in section.rated_by
    ]
    return f"Rated by {listed(names)}"


def check_time_controls(before: Tournament | None, after: Tournament, at: str = "") -> None:
    """One that is newly typed for a rated section must be understood. Older text stays.
    `at` is the path to a section's fields, with a place for its `id` or its `index`."""
    earlier = {before.time_control, *(e.time_control for e in before.sections)} if before else ()
    for index, section in enumerate(after.sections):
        typed = section.time_control or after.time_control
        is_timed = any(body.needs_time_control for body in section.rated_by)
        if is_timed and typed and typed not in earlier and not read_time_control(typed):
            prefix = at.format(id=section.id, index=index) if section.time_control else ""
            message = f"A rated section needs a time control that can be reported. {HOW_TO_TYPE}"
            raise Invalid.at(f"{prefix}time_control", "unreadable_time_control", message)
