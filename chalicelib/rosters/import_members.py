"""Bringing in a club's members with their last days. The file is shown first, and never stored."""

import binascii
from base64 import b64decode
from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Club, Role
from chalicelib.core.errors import Invalid
from chalicelib.core.fields import Day, matching
from chalicelib.core.ids import digest
from chalicelib.core.models import Command, View
from chalicelib.gateways.context import Context
from chalicelib.members.enrol import joined_as
from chalicelib.members.models import AddListedMembers, ListedMember
from chalicelib.members.standing import recognised
from chalicelib.members.store import mark_members_kept
from chalicelib.outbox.post import post_job
from chalicelib.players.identity import identities
from chalicelib.players.models import Player
from chalicelib.registrations.directing.club_players import known_players
from chalicelib.rosters.reading.member_list import ENDS, FIELDS, MemberList, MemberRow
from chalicelib.sheets.columns import IGNORE, SheetColumn
from chalicelib.sheets.dates import DateOrder

MOST_MEMBERS = 2000  # so that all of its jobs commit together
MOST_BYTES = 500_000
_PER_JOB = 25
_Column = Annotated[str, matching(r"c[0-9]{1,3}", "Name a column as c1, c2 and so on.")]
_Field = Annotated[str, matching("|".join([*FIELDS, ENDS, IGNORE]), "Choose what it holds.")]


class ImportMembers(Command):
    text: str | None = Field(None, max_length=MOST_BYTES, description="The list, as CSV or pasted.")
    file: str | None = Field(
        None, max_length=MOST_BYTES * 4 // 3 + 4, description="Or any roster file, in base64."
    )
    columns: dict[_Column, _Field] = Field({}, description='Such as {"c3": "expires_on"}.')
    date_order: DateOrder | None = Field(None, description="Null is what the dates suggest.")
    expires_on: Day | None = Field(None, title="last day", description="For rows that give none.")

    @property
    def data(self) -> bytes:
        if not (self.text or self.file):
            raise Invalid.at("text", "required", "Choose a file, or paste the list.")
        try:
            return self.text.encode() if self.text else b64decode(self.file or "", validate=True)
        except (binascii.Error, ValueError):
            raise Invalid.at("file", "unreadable", "The file is not in base64.") from None


class MemberRowView(View):
    number: int
    name: str
    email: str | None
    expires_on: date | None
    outcome: Literal["new", "known", "left_out"]
    known_as: str | None = Field(description="The club's player whom it is for.")
    notes: list[str]


class MemberImportView(View):
    columns: list[SheetColumn]
    date_order: DateOrder
    remarks: list[str]
    rows: list[MemberRowView]
    members: int = Field(description="How many rows are not left out.")


def preview_members(ctx: Context, club_id: str, command: ImportMembers) -> MemberImportView:
    return _read(ctx, club_for(ctx, club_id, Role.TD), command)[0]


def import_members(ctx: Context, club_id: str, command: ImportMembers) -> MemberImportView:
    """It never shortens a membership, so the same file can be imported again."""
    view, members = _read(ctx, club_for(ctx, club_id, Role.TD), command)
    if not members:
        raise Invalid.at("expires_on", "nothing_to_import", "No row has a name and a last day.")
    by = ctx.require_actor().label
    jobs = (
        AddListedMembers(club_id=club_id, members=members[first : first + _PER_JOB], by=by)
        for first in range(0, len(members), _PER_JOB)
    )
    ctx.table.commit(mark_members_kept(club_id), *(post_job(ctx, job) for job in jobs))
    return view


def _read(
    ctx: Context, club: Club, command: ImportMembers
) -> tuple[MemberImportView, list[ListedMember]]:
    answers = {int(name[1:]): field for name, field in command.columns.items()}
    listed = MemberList(command.data, club.day_at(ctx.now()), answers, command.date_order)
    if len(listed.opened.rows) > MOST_MEMBERS:
        message = f"Import at most {MOST_MEMBERS:,} members at a time."
        raise Invalid.at("text", "limit_reached", message)
    matcher = _Matcher(ctx, club, digest(command.data.hex()))
    rows = [matcher.take(row) for row in listed.rows(command.expires_on)]
    view = MemberImportView(
        columns=[SheetColumn(**each.model_dump()) for each in listed.columns],
        date_order=listed.order,
        remarks=listed.opened.remarks,
        rows=rows,
        members=len(matcher.members),
    )
    return view, matcher.members


class _Matcher:
    """Gives each row its player: the club's, an earlier row's, or a new one."""

    def __init__(self, ctx: Context, club: Club, file_hash: str) -> None:
        self._club_id, self._file_hash = club.id, file_hash
        self._today, self._known = club.day_at(ctx.now()), known_players(ctx, club.id)
        self.members: list[ListedMember] = []

    def take(self, row: MemberRow) -> MemberRowView:
        details, email = row.reading.player, row.reading.email
        view = MemberRowView(
            number=row.number,
            name=str(details.name),
            email=email,
            expires_on=row.ends_on,
            outcome="left_out",
            known_as=None,
            notes=[row.problem] if row.problem else row.warnings,
        )
        if row.problem or not row.ends_on:
            return view
        found = recognised(self._known, details, email, self._today)
        player = found or self._new_player(row)
        self.members.append(
            ListedMember(player_id=player.id, details=details, email=email, ends_on=row.ends_on)
        )
        if not found:
            return view.but(outcome="new")
        known_as = ", ".join(filter(None, [str(found.name), found.described_on(self._today)]))
        return view.but(outcome="known", known_as=known_as)

    def _new_player(self, row: MemberRow) -> Player:
        """The id follows from the file, so pressing Import twice makes nobody twice."""
        details, email = row.reading.player, row.reading.email
        player = Player(
            id=digest(self._club_id, self._file_hash, str(row.number))[:22],
            club_id=self._club_id,
            name=details.name,
            identities=identities(details, email),
        )
        self._known.add(player := joined_as(player, details, email, self._today))
        return player
