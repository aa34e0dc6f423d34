"""A director is given somewhere to put the NWSRS file, and it becomes their club's list."""

from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Role
from chalicelib.core.ids import new_id
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.ratings import store
from chalicelib.ratings.commands import NewNwsrsUpload
from chalicelib.ratings.models import NwsrsUpload
from chalicelib.ratings.nwsrs import replace_list
from chalicelib.ratings.nwsrs_file import MOST_BYTES, read_nwsrs_file
from chalicelib.ratings.views import NewNwsrsUploadView, NwsrsView
from chalicelib.uploads.life_cycle import ImportStatus, receive, upload_form


def show_nwsrs(ctx: Context, club_id: str) -> NwsrsView:
    club_for(ctx, club_id, Role.TD)
    upload = store.find_nwsrs_upload(ctx.table, club_id)
    return NwsrsView.of(store.find_nwsrs_list(ctx.table, club_id), upload, ctx.now())


@rereading
def start_upload(ctx: Context, club_id: str, command: NewNwsrsUpload) -> NewNwsrsUploadView:
    club_for(ctx, club_id, Role.TD)
    earlier = store.find_nwsrs_upload(ctx.table, club_id)
    upload = NwsrsUpload(
        version=earlier.version + 1 if earlier else 1,
        id=new_id(),
        club_id=club_id,
        filename=command.filename,
        created_at=ctx.now(),
    )
    ctx.table.commit(store.save_nwsrs_upload(upload))
    key = f"{store.FILE_PREFIX}{club_id}/{upload.id}"
    form = upload_form(ctx, key, most_bytes=MOST_BYTES)
    return NewNwsrsUploadView(id=upload.id, upload=form)


def receive_nwsrs_file(ctx: Context, key: str) -> None:
    """A file that cannot be read leaves the club's list as it was."""
    club_id, _, upload_id = key.removeprefix(store.FILE_PREFIX).partition("/")
    upload = store.find_nwsrs_upload(ctx.table, club_id)
    if upload and upload.id == upload_id:
        receive(ctx, key, upload, reading=_reading, saving=_saving)


def _reading(ctx: Context, upload: NwsrsUpload, data: bytes) -> list[Action]:
    file = read_nwsrs_file(data)
    replace_list(ctx, upload.club_id, file.players)
    done = upload.revised(
        status=ImportStatus.DONE,
        unread_lines=len(file.unread_lines),
        first_unread_line=min(file.unread_lines, default=None),
    )
    return _saving(done)


def _saving(upload: NwsrsUpload) -> list[Action]:
    return [store.save_nwsrs_upload(upload)]
