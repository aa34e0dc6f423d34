"""What a change means for those who have entered, and telling them."""

from chalicelib.core.clock import say_dates, say_moment
from chalicelib.core.models import find
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.notifications.announcements import announcing
from chalicelib.notifications.commands import Addressees, Announce
from chalicelib.tournaments.models import Tournament

EVERY_ENTRANT = Addressees(no_shows_too=True, waitlist_too=True)


def news_of(before: Tournament, after: Tournament) -> list[str]:
    """What changes for everyone, and then where a section's own schedule says otherwise."""
    shared = _changes(before, after)
    own = [
        f"In {section.name}, {change[0].lower()}{change[1:]}"
        for section in after.sections
        if find(before.sections, section.id)
        for change in _changes(before.as_for(section.id), after.as_for(section.id))
        if change not in shared
    ]
    return shared + own


def _changes(before: Tournament, after: Tournament) -> list[str]:
    old, new = _facts(before), _facts(after)
    changed = [
        f"{label}: {fact}" + (f", in place of {old[label]}." if old[label] else ".")
        for label, fact in new.items()
        if fact and fact != old[label]
    ]
    return changed + [each for each in _starts(after) if each not in _starts(before)]


def _facts(tournament: Tournament) -> dict[str, object]:
    return {
        "Date": say_dates(tournament.starts_on, tournament.ends_on),
        "Place": tournament.place,
        "Time control": tournament.time_control,
        "Rounds": tournament.rounds,
    }


def _starts(tournament: Tournament) -> list[str]:
    times = enumerate(tournament.round_times, 1)
    return [f"Round {number}: {say_moment(at, tournament.zone)}." for number, at in times if at]


def telling(
    ctx: Context, before: Tournament, after: Tournament, to: Addressees = EVERY_ENTRANT
) -> list[Action]:
    if not (news := news_of(before, after)):
        return []
    subject = "A new date" if after.starts_on != before.starts_on else "A change of plan"
    message = "\n".join(["This has changed. Your entry stays as it is.", *news])
    letter = Announce(subject=subject, message=message, **to.pick(Addressees))
    has_moved = _in_a_calendar(before) != _in_a_calendar(after)
    return announcing(ctx, after, letter, with_calendar=has_moved)


def _in_a_calendar(tournament: Tournament) -> tuple[object, ...]:
    return tournament.starts_on, tournament.last_day, tournament.nights, tournament.where
