from chalicelib.api.door import Api
from chalicelib.downloads import prepare
from chalicelib.downloads.models import ClubDownloadView
from chalicelib.gateways.context import Context
from chalicelib.web.routes import Access

api = Api(__name__)


@api.post("/clubs/{club_id}/download", Access.OWNER, status=202)
def ask_for_club_download(ctx: Context, club_id: str) -> ClubDownloadView:
    """Starts making a zip of all of the club's data. Read this address until it is ready."""
    return prepare.ask_for_download(ctx, club_id)


@api.get("/clubs/{club_id}/download", Access.OWNER)
def show_club_download(ctx: Context, club_id: str) -> ClubDownloadView:
    return prepare.show_download(ctx, club_id)
