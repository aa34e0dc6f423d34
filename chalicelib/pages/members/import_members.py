"""Importing a list of members. The form carries the file from its review to its import."""

from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Role
from chalicelib.core.words import counted
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.players.players import club_page
from chalicelib.rosters.import_members import (
    MOST_BYTES,
    ImportMembers,
    import_members,
    preview_members,
)
from chalicelib.rosters.reading.member_list import ENDS, FIELDS
from chalicelib.sheets.columns import IGNORE
from chalicelib.sheets.spellings import LABELS
from chalicelib.web.routes import Access

pages = Pages(__name__)

IMPORT = "/clubs/{club_id}/import-members"
_HOLDS = [(IGNORE, "Ignore"), (ENDS, "Last day"), *((each, LABELS[each]) for each in FIELDS)]


@pages.get(IMPORT, Access.TD)
def import_form(ctx: Context, club_id: str) -> Page:
    club_for(ctx, club_id, Role.TD)
    return club_page(ctx, club_id, "members/import.html", most_bytes=MOST_BYTES)


@pages.post(IMPORT, Access.TD, shown_by=import_form)
def review(ctx: Context, club_id: str, command: ImportMembers) -> Page:
    read = preview_members(ctx, club_id, command)
    columns = {f"c{each.number}": each.field or IGNORE for each in read.columns}
    values = command.but(columns=columns, date_order=read.date_order)
    return club_page(ctx, club_id, "members/review.html", values, read=read, holds=_HOLDS)


@pages.post(f"{IMPORT}/commit", Access.TD, shown_by=import_form)
def commit(ctx: Context, club_id: str, command: ImportMembers) -> Redirect:
    added = counted(import_members(ctx, club_id, command).members, "member")
    return Redirect(f"/clubs/{club_id}/members", f"Importing {added}. Reload to see them arrive.")
