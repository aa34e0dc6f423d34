from chalicelib.downloads.models import KEPT_FOR, ClubDownload
from chalicelib.gateways.actions import Action, Key, save
from chalicelib.gateways.table import Table


def _key(club_id: str) -> Key:
    return Key(f"CLUB#{club_id}", "DOWNLOAD")


def find_download(table: Table, club_id: str) -> ClubDownload | None:
    return table.get(_key(club_id), ClubDownload)


def save_download(download: ClubDownload) -> Action:
    return save(_key(download.club_id), download, purge_at=download.asked_at + KEPT_FOR)
