from datetime import date

from chalicelib.core.errors import NotFound
from chalicelib.gateways.actions import Action, Key, save
from chalicelib.gateways.table import Table
from chalicelib.notifications.news.models import Newsletter, NewsTally


def _key(club_id: str, sort: str) -> Key:
    return Key(f"NEWS-OF#{club_id}", sort)


def get_newsletter(table: Table, club_id: str, newsletter_id: str) -> Newsletter:
    if found := table.get(_key(club_id, f"LETTER#{newsletter_id}"), Newsletter):
        return found
    raise NotFound("letter")


def list_newsletters(table: Table, club_id: str) -> list[Newsletter]:
    key = _key(club_id, "LETTER#")
    return list(table.query(key.partition, Newsletter, prefix=key.sort))


def save_newsletter(newsletter: Newsletter) -> Action:
    return save(_key(newsletter.club_id, f"LETTER#{newsletter.id}"), newsletter)


def get_tally(table: Table, club_id: str, day: date) -> NewsTally:
    tally = table.get(_key(club_id, "TALLY"), NewsTally)
    tally = tally or NewsTally(version=0, club_id=club_id, day=day)
    return tally if tally.day >= day else tally.but(day=day, sent=0)


def save_tally(tally: NewsTally) -> Action:
    return save(_key(tally.club_id, "TALLY"), tally)
