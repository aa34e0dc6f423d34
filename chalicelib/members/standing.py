"""Who is a member, and who has lapsed. The caller authorises."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from chalicelib.clubs.models import Club, MembershipPlan
from chalicelib.core.models import find
from chalicelib.gateways.context import Context
from chalicelib.members import store
from chalicelib.members.models import Membership, MembershipTerm
from chalicelib.members.terms import end_of
from chalicelib.players.identity import identities
from chalicelib.players.known_players import KnownPlayers
from chalicelib.players.models import Player, PlayerDetails
from chalicelib.players.recognise import Leads, players_now


@dataclass(frozen=True)
class ClubMember:
    """A player, with the memberships of all who were merged into them."""

    player: Player
    memberships: Sequence[Membership]
    today: date

    @property
    def terms(self) -> list[MembershipTerm]:
        terms = (term for each in self.memberships for term in each.terms)
        return sorted(terms, key=lambda term: term.at)

    @property
    def expires_on(self) -> date | None:
        """Their last day."""
        return end_of(self.memberships)

    @property
    def is_current(self) -> bool:
        return (self.expires_on or date.min) >= self.today

    @property
    def has_lapsed(self) -> bool:
        return (self.expires_on or date.max) < self.today

    @property
    def status(self) -> str:
        return "current" if self.is_current else "lapsed" if self.has_lapsed else "none"

    @property
    def own(self) -> Membership:
        """The one to add a term to."""
        new = Membership(version=0, club_id=self.player.club_id, player_id=self.player.id)
        return next((each for each in self.memberships if each.player_id == new.player_id), new)

    @property
    def email(self) -> str | None:
        """The one that they joined with, since the player's first may be a coach's."""
        if "email" in self.player.set_by_hand:
            return self.player.email
        return self.own.email or self.player.email

    @property
    def plan(self) -> MembershipPlan | None:
        """The last that they paid for."""
        return next((t.plan for t in reversed(self.terms) if t.plan and not t.is_void), None)

    def renewal_among(self, plans: Sequence[MembershipPlan]) -> MembershipPlan | None:
        """The plan that they would take again, if that is clear."""
        return plans[0] if len(plans) == 1 else find(plans, self.plan.id if self.plan else None)


def club_members(ctx: Context, club: Club, *, with_erased: bool = False) -> list[ClubMember]:
    """Everyone who is a member or has lapsed, by name."""
    held = {each.player_id: each for each in store.list_memberships(ctx.table, club.id)}
    players = {each.id: each for each in players_now(ctx, club.id, held).values()}
    members = (_member(ctx, club, each, held) for each in players.values())
    listed = (m for m in members if m.expires_on and (with_erased or not m.player.erased))
    return sorted(listed, key=lambda member: (member.player.name.sort_key, member.player.id))


def members_by_id(ctx: Context, club: Club, player_ids: Iterable[str]) -> dict[str, ClubMember]:
    """By the id that was asked for, whether or not they have ever been members."""
    players = players_now(ctx, club.id, player_ids)
    all_ids = {each for player in players.values() for each in player.all_ids}
    held = {each.player_id: each for each in store.find_memberships(ctx.table, club.id, all_ids)}
    return {asked: _member(ctx, club, player, held) for asked, player in players.items()}


def as_member(ctx: Context, club: Club, player: Player) -> ClubMember:
    found = store.find_memberships(ctx.table, club.id, player.all_ids)
    return ClubMember(player, found, club.day_at(ctx.now()))


def _member(ctx: Context, club: Club, player: Player, held: dict[str, Membership]) -> ClubMember:
    theirs = [held[each] for each in player.all_ids if each in held]
    return ClubMember(player, theirs, club.day_at(ctx.now()))


def find_member(
    ctx: Context, club: Club, details: PlayerDetails, email: str | None
) -> ClubMember | None:
    """The club's player whom a form describes."""
    today = club.day_at(ctx.now())
    known = leads_to(ctx, club.id, details, email, today).players
    player = player_meant(ctx, known, details, email, today)
    return as_member(ctx, club, player) if player else None


def player_meant(
    ctx: Context, known: KnownPlayers, details: PlayerDetails, email: str | None, on: date
) -> Player | None:
    """A duplicate that has yet to be merged must not hide the membership."""
    found = recognised(known, details, email, on)
    someone = Player.stranger(details, email, on)
    others = [
        each
        for each in _namesakes(known, someone)
        if not found or (each.id != found.id and not found.is_surely_not(each))
    ]
    if not others or (found and _has_membership(ctx, found)):
        return found
    members = [each for each in others if _has_membership(ctx, each)]
    return members[0] if len(members) == 1 else found


def member_by_name_alone(ctx: Context, known: KnownPlayers, someone: Player) -> Player | None:
    """Their only namesake, if that is a member whom the club has no address for."""
    match _namesakes(known, someone):
        case [only] if not only.email and _has_membership(ctx, only):
            return only
    return None


def _has_membership(ctx: Context, player: Player) -> bool:
    return bool(end_of(store.find_memberships(ctx.table, player.club_id, player.all_ids)))


def leads_to(
    ctx: Context, club_id: str, details: PlayerDetails, email: str | None, on: date
) -> Leads:
    someone = Player.stranger(details, email, on).but(club_id=club_id)
    return Leads(ctx, someone, identities(details, email))


def recognised(
    known: KnownPlayers, details: PlayerDetails, email: str | None, on: date
) -> Player | None:
    """A club's list may hold only names, so the one namesake with nothing against them will do."""
    if sure := known.recognise(details, email, on=on).player:
        return sure
    namesakes = _namesakes(known, Player.stranger(details, email, on))
    return namesakes[0] if len(namesakes) == 1 else None


def _namesakes(known: KnownPlayers, someone: Player) -> list[Player]:
    return [player for player, like in known.alike(someone) if like.is_unopposed]
