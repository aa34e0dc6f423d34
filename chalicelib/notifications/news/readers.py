"""Whom a club's news is for, and which of their addresses it may go to."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date

from chalicelib.clubs.models import Club
from chalicelib.gateways.context import Context
from chalicelib.members.standing import club_members
from chalicelib.notifications.models import MailKind
from chalicelib.notifications.news.commands import WriteNews
from chalicelib.notifications.news.models import Newsletter
from chalicelib.notifications.opt_outs import opted_out_among
from chalicelib.players.models import Player
from chalicelib.players.recognise import players_now
from chalicelib.registrations.directing.club_players import listed_players


@dataclass(frozen=True)
class Readership:
    households: dict[str, list[Player]]  # by address, so that a parent of three gets one letter
    without_email: int
    unsubscribed: int


def readership(ctx: Context, club: Club, news: WriteNews | Newsletter) -> Readership:
    players = _meant(ctx, club, news)
    households = defaultdict(list)
    for player, address in players:
        if address:
            households[address].append(player)
    unwanted = opted_out_among(ctx, club.id, MailKind.NEWS, households)
    return Readership(
        {address: theirs for address, theirs in households.items() if address not in unwanted},
        without_email=sum(not address for _, address in players),
        unsubscribed=len(unwanted),
    )


def _meant(
    ctx: Context, club: Club, news: WriteNews | Newsletter
) -> list[tuple[Player, str | None]]:
    """Each once, with their address. A member's is their membership's."""
    found = {}
    if isinstance(news, Newsletter):
        for player in players_now(ctx, club.id, news.regular_ids).values():
            found[player.id] = player, player.email
    if "past_players" in news.to:
        since = news.entered_since or date.min
        for player in listed_players(ctx, club.id):
            if player.last_entered_on and player.last_entered_on >= since:
                found[player.id] = player, player.email
    for member in club_members(ctx, club):
        is_meant = ("members" if member.is_current else "lapsed_members") in news.to
        if is_meant or member.player.id in found:
            found[member.player.id] = member.player, member.email
    return list(found.values())
