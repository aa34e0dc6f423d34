from datetime import UTC, datetime
from itertools import islice

from chalicelib.clubs.models import Club, ClubCreators, ClubRole, Invitation, StripeAccountOwner
from chalicelib.clubs.page.models import Logo
from chalicelib.core.errors import NotFound
from chalicelib.gateways.actions import Action, Delete, Due, Key, Put, remove, save, unchanged
from chalicelib.gateways.table import Table

_STRIPE_ACCOUNTS = "stripe-accounts"
_CLUBS = Due("clubs", datetime.fromtimestamp(0, UTC))  # always due
_CREATORS_KEY = Key("SITE", "CLUB-CREATORS")


def _club_key(club_id: str) -> Key:
    return Key(f"CLUB#{club_id}", "PROFILE")


def _member_key(club_id: str, account_id: str) -> Key:
    return Key(f"CLUB#{club_id}", f"MEMBER#{account_id}")


def _membership_keys(club_role: ClubRole) -> list[Key]:
    """One copy under the club, and one under the person."""
    return [
        _member_key(club_role.club_id, club_role.account_id),
        Key(f"CLUBS-OF#{club_role.account_id}", club_role.club_id),
    ]


def _invitation_key(club_id: str, invitation_id: str) -> Key:
    return Key(f"CLUB#{club_id}", f"INVITATION#{invitation_id}")


def _stripe_key(stripe_account: str) -> Key:
    return Key(f"STRIPE-ACCOUNT#{stripe_account}", "OWNER")


def get_club(table: Table, club_id: str) -> Club:
    if club := table.get(_club_key(club_id), Club):
        return club
    raise NotFound("club")


def find_clubs(table: Table, club_ids: list[str]) -> list[Club]:
    return table.get_many(map(_club_key, club_ids), Club)


def save_club(club: Club) -> Action:
    return save(_club_key(club.id), club.but(is_counted=True), due=_CLUBS)


def first_club_ids(table: Table, *, most: int) -> list[str]:
    return [key.partition.partition("#")[2] for key in islice(table.due(*_CLUBS), most)]


def _logo_key(club_id: str) -> Key:
    return Key(f"CLUB#{club_id}", "LOGO")


def find_logo(table: Table, club_id: str) -> Logo | None:
    return table.get(_logo_key(club_id), Logo)


def save_logo(club_id: str, logo: Logo) -> Action:
    return Put(_logo_key(club_id), logo)


def remove_logo(club_id: str) -> Action:
    return Delete(_logo_key(club_id))


def find_creators(table: Table) -> ClubCreators | None:
    return table.get(_CREATORS_KEY, ClubCreators)


def save_creators(creators: ClubCreators) -> Action:
    return Put(_CREATORS_KEY, creators)


def find_club_role(table: Table, club_id: str, account_id: str) -> ClubRole | None:
    return table.get(_member_key(club_id, account_id), ClubRole)


def list_club_roles(table: Table, club_id: str) -> list[ClubRole]:
    return list(table.query(f"CLUB#{club_id}", ClubRole, prefix="MEMBER#"))


def club_roles_of(table: Table, account_id: str) -> list[ClubRole]:
    return list(table.query(f"CLUBS-OF#{account_id}", ClubRole))


def save_club_role(club_role: ClubRole) -> list[Action]:
    return [save(key, club_role) for key in _membership_keys(club_role)]


def remove_club_role(club_role: ClubRole) -> list[Action]:
    return [remove(key, club_role) for key in _membership_keys(club_role)]


def membership_unchanged(club_role: ClubRole) -> Action:
    return unchanged(_member_key(club_role.club_id, club_role.account_id), club_role)


def find_invitation(table: Table, club_id: str, invitation_id: str) -> Invitation | None:
    return table.get(_invitation_key(club_id, invitation_id), Invitation)


def list_invitations(table: Table, club_id: str) -> list[Invitation]:
    return list(table.query(f"CLUB#{club_id}", Invitation, prefix="INVITATION#"))


def save_invitation(invitation: Invitation) -> Action:
    key = _invitation_key(invitation.club_id, invitation.id)
    return save(key, invitation, purge_at=invitation.expires_at)


def remove_invitation(invitation: Invitation) -> Action:
    return remove(_invitation_key(invitation.club_id, invitation.id), invitation)


def club_id_of_stripe_account(table: Table, stripe_account: str) -> str | None:
    owner = table.get(_stripe_key(stripe_account), StripeAccountOwner)
    return owner.club_id if owner else None


def save_stripe_owner(stripe_account: str, club: Club) -> Action:
    owner = StripeAccountOwner(club_id=club.id)
    return Put(_stripe_key(stripe_account), owner, due=Due(_STRIPE_ACCOUNTS, club.created_at))


def stop_rereading(stripe_account: str, club_id: str) -> Action:
    return Put(_stripe_key(stripe_account), StripeAccountOwner(club_id=club_id))


def list_stripe_accounts(table: Table, now: datetime) -> list[str]:
    return [key.partition.partition("#")[2] for key in table.due(_STRIPE_ACCOUNTS, now)]
