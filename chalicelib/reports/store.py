from collections.abc import Iterable

from chalicelib.gateways.actions import Action, Key, remove, save
from chalicelib.gateways.table import Table
from chalicelib.reports.models import ExtraGame, Filing, ReportDownload
from chalicelib.tournaments.formats import RatingBody
from chalicelib.tournaments.models import Tournament

_GAME = "EXTRA-GAME#"


def _key(tournament_id: str, sort: str) -> Key:
    return Key(f"REPORTS-OF#{tournament_id}", sort)


def _filing_key(tournament_id: str, body: RatingBody) -> Key:
    return _key(tournament_id, f"FILING#{body}")


def _download_key(tournament_id: str, body: RatingBody) -> Key:
    return _key(tournament_id, f"DOWNLOAD#{body}")


def list_extra_games(table: Table, tournament_id: str) -> list[ExtraGame]:
    """As they were entered."""
    return list(table.query(_key(tournament_id, "").partition, ExtraGame, prefix=_GAME))


def save_extra_game(tournament_id: str, game: ExtraGame) -> Action:
    return save(_key(tournament_id, _GAME + game.id), game)


def remove_extra_game(tournament_id: str, game: ExtraGame) -> Action:
    return remove(_key(tournament_id, _GAME + game.id), game)


def find_download(table: Table, tournament_id: str, body: RatingBody) -> ReportDownload | None:
    return table.get(_download_key(tournament_id, body), ReportDownload)


def save_download(download: ReportDownload) -> Action:
    return save(_download_key(download.tournament_id, download.body), download)


def find_filing(table: Table, tournament_id: str, body: RatingBody) -> Filing | None:
    return table.get(_filing_key(tournament_id, body), Filing)


def filings_of(table: Table, tournaments: Iterable[Tournament]) -> list[Filing]:
    """With those who rate them now."""
    keys = [_filing_key(each.id, body) for each in tournaments for body in each.rated_by]
    return sorted(table.get_many(keys, Filing), key=lambda each: list(RatingBody).index(each.body))


def save_filing(filing: Filing) -> Action:
    return save(_filing_key(filing.tournament_id, filing.body), filing)


def remove_filing(filing: Filing) -> Action:
    return remove(_filing_key(filing.tournament_id, filing.body), filing)
