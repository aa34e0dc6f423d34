"""Which of the table's items are one club's.

A partition is KIND#SUBJECT. Most subjects are ids that the site made, so a new kind that is keyed
by a tournament, a season or a player is found with no change here.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from chalicelib.gateways.actions import Key
from infra.errors import CommandError
from infra.template import Json

# Listed, because a club chooses its own id, and could choose that of another club's tournament.
KEYED_BY_CLUB = {
    "CASUAL-GAMES-OF",
    "CLUB",
    "CLUB-MONEY-OF",
    "CLUB-RATINGS-OF",
    "COLUMNS-OF",
    "DUES-OF",
    "KNOWN-AS",
    "MEMBERS-OF",
    "NEWS-OF",
    "NWSRS",
    "OPT-OUTS-OF",
    "PAYOUTS-IN",
    "PLAYERS-OF",
    "RATED-EVENTS-OF",
    "RATING-HISTORIES-OF",
    "RATING-OVERRIDES-OF",
    "SEASONS-OF",
    "TOURNAMENTS-OF",
    "TROUBLES-OF",
}
_PARENTS = {"IMPORT", "SEASON", "SERIES", "TOURNAMENT"}
_LISTS_OF_PARENTS = {"PLAYERS-OF", "RESULTS-IMPORTS-OF"}  # whose sort keys are their ids
WAYS_IN = {"LOGIN", "MAILBOX"}  # each leads to an account


@dataclass(frozen=True)
class Label:
    """What an item says of whose it is."""

    key: Key
    club_id: str | None
    tournament_id: str | None
    account_id: str | None

    @classmethod
    def of(cls, item: Json) -> "Label":
        names = ("club_id", "tournament_id", "account_id")
        return cls(
            Key(item["pk"]["S"], item["sk"]["S"]), *(item.get(n, {}).get("S") for n in names)
        )

    @property
    def kind(self) -> str:
        return self.key.partition.partition("#")[0]

    @property
    def subject(self) -> str:
        return self.key.partition.partition("#")[2].partition("#")[0]

    @property
    def is_account(self) -> bool:
        return (self.kind, self.key.sort) == ("ACCOUNT", "PROFILE")


def of_club(labels: Iterable[Label], club_id: str) -> set[Label]:
    ours: set[Label] = set()
    ids: set[str] = set()
    rest = set(labels)
    while found := {label for label in rest if _is_ours(label, club_id, ids)}:
        ours |= found
        rest -= found
        ids |= {label.subject for label in found if label.kind in _PARENTS}
        ids |= {label.key.sort for label in found if label.kind in _LISTS_OF_PARENTS}
    if unplaced := sorted({label.kind for label in rest if label.subject == club_id}):
        raise CommandError(
            f"Cannot tell whether the items {unplaced[0]}#{club_id} are this club's."
        )
    return ours


def _is_ours(label: Label, club_id: str, ids: set[str]) -> bool:
    if label.kind in KEYED_BY_CLUB:
        return label.subject == club_id
    return label.club_id == club_id or label.subject in ids or label.tournament_id in ids


def people_in(labels: Iterable[Label], club: set[Label]) -> set[Label]:
    """The accounts that a club's items name, without their sessions, tokens or saved players."""
    named = {label.account_id for label in club if label.account_id}
    return {
        label
        for label in labels
        if (label.is_account and label.subject in named)
        or (label.kind in WAYS_IN and label.account_id in named)
    }
