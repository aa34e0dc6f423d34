from chalicelib.core.errors import NotFound
from chalicelib.gateways.actions import Action, Delete, Key, Put, save
from chalicelib.gateways.table import Table
from chalicelib.notifications.models import Announcement, MailKind, OptOut, Subscription, Told


def _subscription_key(subscription: Subscription) -> Key:
    return Key(f"SUBSCRIBERS-OF#{subscription.tournament_id}", subscription.account_id)


def subscriber_ids(table: Table, tournament_id: str) -> set[str]:
    return {
        each.account_id for each in table.query(f"SUBSCRIBERS-OF#{tournament_id}", Subscription)
    }


def save_subscription(subscription: Subscription) -> Action:
    return Put(_subscription_key(subscription), subscription)


def remove_subscription(subscription: Subscription) -> Action:
    return Delete(_subscription_key(subscription))


def _announcement_key(tournament_id: str, announcement_id: str) -> Key:
    return Key(f"ANNOUNCEMENTS-OF#{tournament_id}", announcement_id)


def get_announcement(table: Table, tournament_id: str, announcement_id: str) -> Announcement:
    if found := table.get(_announcement_key(tournament_id, announcement_id), Announcement):
        return found
    raise NotFound("announcement")


def list_announcements(table: Table, tournament_id: str) -> list[Announcement]:
    return list(table.query(f"ANNOUNCEMENTS-OF#{tournament_id}", Announcement))


def save_announcement(announcement: Announcement) -> Action:
    return save(_announcement_key(announcement.tournament_id, announcement.id), announcement)


def key_of_opt_out(opt_out: OptOut) -> Key:
    return Key(f"OPT-OUTS-OF#{opt_out.club_id}", f"{opt_out.kind}#{opt_out.address_id}")


def list_opt_outs(table: Table, club_id: str, kind: MailKind) -> list[OptOut]:
    return list(table.query(f"OPT-OUTS-OF#{club_id}", OptOut, prefix=f"{kind}#"))


def has_opt_out(table: Table, opt_out: OptOut) -> bool:
    return table.get(key_of_opt_out(opt_out), OptOut) is not None


def save_opt_out(opt_out: OptOut) -> Action:
    return Put(key_of_opt_out(opt_out), opt_out)


def remove_opt_out(opt_out: OptOut) -> Action:
    return Delete(key_of_opt_out(opt_out))


def list_told(table: Table, tournament_id: str) -> list[Told]:
    return list(table.query(f"TOLD-OF#{tournament_id}", Told))


def save_told(tournament_id: str, told: Told) -> Action:
    return save(Key(f"TOLD-OF#{tournament_id}", told.family_id), told)
