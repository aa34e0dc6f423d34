"""A club can be too large for one request, so a job makes the zip and puts it in the bucket."""

from datetime import timedelta

from chalicelib.accounts.store import find_account
from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import has_role
from chalicelib.core.ids import new_id
from chalicelib.downloads import store
from chalicelib.downloads.contents import zip_of
from chalicelib.downloads.models import ClubDownload, ClubDownloadView, PrepareDownload
from chalicelib.gateways.context import Context, rereading
from chalicelib.outbox.post import post_job

LINK_LIFETIME = timedelta(minutes=5)


@rereading
def ask_for_download(ctx: Context, club_id: str) -> ClubDownloadView:
    club_for(ctx, club_id, Role.OWNER)
    last = store.find_download(ctx.table, club_id)
    if last and last.status_at(ctx.now()) == "preparing":
        return _view(ctx, last)
    download = ClubDownload(
        version=last.version + 1 if last else 1,
        id=new_id(),
        club_id=club_id,
        asked_by=ctx.require_actor().id,
        asked_at=ctx.now(),
    )
    ctx.table.commit(store.save_download(download), post_job(ctx, PrepareDownload(club_id=club_id)))
    return _view(ctx, download)


def show_download(ctx: Context, club_id: str) -> ClubDownloadView:
    club_for(ctx, club_id, Role.OWNER)
    return _view(ctx, store.find_download(ctx.table, club_id))


def _view(ctx: Context, download: ClubDownload | None) -> ClubDownloadView:
    if not download:
        return ClubDownloadView(status="none", asked_at=None, url=None)
    status, url = download.status_at(ctx.now()), None
    if status == "ready":
        filename = f"{download.club_id}-{download.asked_at:%F}.zip"
        url = ctx.files.download_url(download.file, filename=filename, valid_for=LINK_LIFETIME)
    return ClubDownloadView(status=status, asked_at=download.asked_at, url=url)


@rereading
def prepare_download(ctx: Context, job: PrepareDownload) -> None:
    download = store.find_download(ctx.table, job.club_id)
    if not download or download.is_ready:
        return
    account = find_account(ctx.table, download.asked_by)
    owner = ctx.acting_as(account.as_actor if account else None)
    if has_role(owner, job.club_id, Role.OWNER):
        ctx.files.write(download.file, zip_of(owner, job.club_id))
        ctx.table.commit(store.save_download(download.revised(is_ready=True)))
