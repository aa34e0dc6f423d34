from chalicelib.core.errors import NotFound
from chalicelib.gateways.actions import Action, Delete, Key, Put, save
from chalicelib.gateways.table import Table
from chalicelib.notifications.models import Announcement, Subscription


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
