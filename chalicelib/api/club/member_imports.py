from chalicelib.api.door import Api
from chalicelib.gateways.context import Context
from chalicelib.rosters import import_members
from chalicelib.rosters.import_members import ImportMembers, MemberImportView
from chalicelib.web.routes import Access

api = Api(__name__)


@api.post("/clubs/{club_id}/member-imports/preview", Access.TD)
def preview_members(ctx: Context, club_id: str, command: ImportMembers) -> MemberImportView:
    """How the list would be read. Nothing changes."""
    return import_members.preview_members(ctx, club_id, command)


@api.post("/clubs/{club_id}/member-imports", Access.TD, status=202)
def add_listed_members(ctx: Context, club_id: str, command: ImportMembers) -> MemberImportView:
    """The members are added in the background. Sending the same list again changes nothing."""
    return import_members.import_members(ctx, club_id, command)
