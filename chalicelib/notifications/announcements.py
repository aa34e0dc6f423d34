"""Mail to many entrants: a director's own, and the reminder on the day before."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date, timedelta

from chalicelib.clubs.manage import show_club
from chalicelib.clubs.page.letterhead import send_from_club
from chalicelib.core.clock import say_moment, say_time
from chalicelib.core.errors import Conflict
from chalicelib.core.ids import new_id
from chalicelib.core.words import listed
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.notifications import store, wording
from chalicelib.notifications.commands import Addressees, Announce
from chalicelib.notifications.models import Announcement, SendAnnouncement
from chalicelib.notifications.views import RecipientCount
from chalicelib.outbox.models import Letter, LetterLink
from chalicelib.outbox.post import post_job
from chalicelib.registrations.balance import balance_of, balance_of_all
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.registrations.store import list_entries
from chalicelib.series.next_date import today_at
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.addresses import public_url
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.publicity.calendar_files import calendar_file
from chalicelib.tournaments.store import due_for_a_reminder, get_tournament, save_tournament

ADDRESSES_PER_JOB = 300
_TOMORROW = "See you tomorrow"


def announce(ctx: Context, tournament_id: str, command: Announce) -> Announcement:
    tournament = directed(ctx, tournament_id)
    if command.section_id:
        tournament.section(command.section_id, field="section_id")
    announcement = _signed(ctx, _announcement(ctx, tournament, command))
    if not announcement.recipients:
        raise Conflict("no_recipients", "No registered player with an email address fits that.")
    ctx.table.commit(*_sending(ctx, announcement))
    return announcement


def announcing(
    ctx: Context,
    tournament: Tournament,
    command: Announce,
    entry_ids: list[str] | None = None,
    *,
    with_calendar: bool = False,
) -> list[Action]:
    """For a letter that goes with a change, if there is anyone to tell."""
    announcement = _signed(ctx, _announcement(ctx, tournament, command, entry_ids))
    announcement = announcement.but(with_calendar=with_calendar)
    return _sending(ctx, announcement) if announcement.recipients else []


def count_recipients(ctx: Context, tournament_id: str, wanted: Addressees) -> RecipientCount:
    entries = _concerned(ctx, directed(ctx, tournament_id), wanted)
    meant = [entry for entry in entries if entry.status in _statuses(wanted)]
    left_out = Counter(entry.status for entry in entries if entry.status not in _statuses(wanted))
    addresses = [entry.email for entry in meant if entry.email]
    return RecipientCount(
        recipients=len(set(addresses)),
        players=len(addresses),
        without_email=len(meant) - len(addresses),
        no_shows_left_out=left_out[EntryStatus.NO_SHOW],
        waitlisted_left_out=left_out[EntryStatus.WAITLISTED],
    )


def list_announcements(ctx: Context, tournament_id: str) -> list[Announcement]:
    return store.list_announcements(ctx.table, directed(ctx, tournament_id).id)[::-1]


def remind_all(ctx: Context) -> None:
    for tournament in due_for_a_reminder(ctx.table, ctx.now()):
        _remind(ctx, tournament.id)


@rereading
def _remind(ctx: Context, tournament_id: str) -> None:
    tournament = get_tournament(ctx.table, tournament_id)
    if not tournament.reminder_due_at or tournament.reminder_due_at > ctx.now():
        return
    tomorrow = today_at(ctx, tournament) + timedelta(days=1)
    day = max(
        (each for each in tournament.nights if each <= tomorrow), default=tournament.starts_on
    )
    actions = [save_tournament(tournament.revised(reminded_of=day))]
    if day == tomorrow and not (tournament.cancelled or tournament.completed):
        reminder = (
            _of_a_night(ctx, tournament, day)
            if tournament.nights
            else _of_the_start(ctx, tournament)
        )
        actions += _sending(ctx, reminder)
    ctx.table.commit(*actions)


def _of_the_start(ctx: Context, tournament: Tournament) -> Announcement:
    message = " ".join([f"{tournament.name} is tomorrow.", *_first_rounds(tournament)])
    return _announcement(ctx, tournament, Announce(subject=_TOMORROW, message=message))


def _of_a_night(ctx: Context, tournament: Tournament, day: date) -> Announcement:
    """Someone who missed the last night is still in the tournament."""
    number = tournament.nights.index(day) + 1
    start = tournament.round_times[number - 1]
    when = f" at {say_time(start, tournament.zone)}" if start else ""
    message = f"Round {number} of {tournament.name} is tomorrow{when}."
    reminder = Announce(subject=_TOMORROW, message=message, no_shows_too=number > 1)
    entries = list_entries(ctx.table, tournament.id)
    playing = [each.id for each in entries if not each.sits_out(number)]
    return _announcement(ctx, tournament, reminder, playing)


def _first_rounds(tournament: Tournament) -> Iterator[str]:
    """Sections are named only if they do not all start together."""
    starting = defaultdict(list)
    for section in tournament.sections:
        if start := next(iter(tournament.as_for(section.id).round_times), None):
            starting[start].append(section.name)
    for start, names in sorted(starting.items()):
        where = "" if len(names) == len(tournament.sections) else f" in {listed(names)}"
        is_tomorrow = start.astimezone(tournament.zone).date() == tournament.starts_on
        when = (
            f"at {say_time(start, tournament.zone)}"
            if is_tomorrow
            else f"on {say_moment(start, tournament.zone)}"
        )
        yield f"Round 1{where} starts {when}."


def _announcement(
    ctx: Context, tournament: Tournament, command: Announce, entry_ids: list[str] | None = None
) -> Announcement:
    draft = Announcement(
        id=new_id(),
        tournament_id=tournament.id,
        entry_ids=entry_ids,
        recipients=0,
        sent_at=ctx.now(),
        **command.pick(Announce),
    )
    return draft.but(recipients=len(_audience(ctx, tournament, draft)))


def _signed(ctx: Context, announcement: Announcement) -> Announcement:
    director = ctx.require_actor()
    return announcement.but(by=director.label, reply_to=director.email)


def _sending(ctx: Context, announcement: Announcement) -> list[Action]:
    job = SendAnnouncement(
        tournament_id=announcement.tournament_id, announcement_id=announcement.id
    )
    return [store.save_announcement(announcement), post_job(ctx, job)]


def _audience(
    ctx: Context, tournament: Tournament, announcement: Announcement
) -> dict[str, list[Entry]]:
    """By address, so that a parent of three gets one letter."""
    found = defaultdict(list)
    ticked = None if announcement.entry_ids is None else set(announcement.entry_ids)
    for entry in _concerned(ctx, tournament, announcement):
        is_meant = ticked is None or entry.id in ticked
        if is_meant and entry.email and entry.status in _statuses(announcement):
            found[entry.email].append(entry)
    return found


def _concerned(
    ctx: Context, tournament: Tournament, wanted: Addressees | Announcement
) -> list[Entry]:
    return [
        entry
        for entry in list_entries(ctx.table, tournament.id)
        if wanted.section_id in (None, entry.section_id)
        if not wanted.unpaid_only or balance_of(tournament, entry).owed
    ]


def _statuses(wanted: Addressees | Announcement) -> set[EntryStatus]:
    also = {EntryStatus.NO_SHOW: wanted.no_shows_too, EntryStatus.WAITLISTED: wanted.waitlist_too}
    return {EntryStatus.REGISTERED, *(status for status, is_meant in also.items() if is_meant)}


def send_announcement(ctx: Context, job: SendAnnouncement) -> None:
    announcement = store.get_announcement(ctx.table, job.tournament_id, job.announcement_id)
    tournament = get_tournament(ctx.table, job.tournament_id)
    club = show_club(ctx, tournament.club_id)
    audience = _audience(ctx, tournament, announcement)
    addresses = sorted(each for each in audience if each > job.after)[:ADDRESSES_PER_JOB]
    attachments = [calendar_file(ctx, tournament)] if announcement.with_calendar else []
    for address in addresses:
        entries = audience[address]
        facts = [
            *wording.players(tournament, entries),
            *wording.when_and_where(tournament),
            ("Still to pay", balance_of_all(tournament, entries).owed),
        ]
        letter = Letter(
            to=address,
            subject=f"{tournament.name}: {announcement.subject}",
            heading=announcement.subject,
            paragraphs=[announcement.message],
            facts=wording.known(facts),
            button=LetterLink(label="See the tournament", url=public_url(ctx, tournament)),
            links=wording.own_links(ctx, tournament, entries),
            footnote=f"Sent by {club.name} to those who have entered {tournament.name}.",
            reply_to=announcement.reply_to,
            attachments=attachments,
            bulk=True,
        )
        send_from_club(ctx, tournament.club_id, letter, about=f"announcement:{announcement.id}")
    if len(addresses) == ADDRESSES_PER_JOB:
        ctx.table.commit(post_job(ctx, job.but(after=addresses[-1])))
