"""Asking whether a row is someone whom the tournament or the club already has."""

from collections.abc import Collection
from datetime import date

from chalicelib.players.known_players import KnownPlayers, Lookalike
from chalicelib.registrations.models import Entry
from chalicelib.rosters.matching.already_entered import MOST_ASKED
from chalicelib.rosters.matching.row_draft import RowDraft
from chalicelib.rosters.models import PossibleMatch
from chalicelib.tournaments.models import Tournament


def entry_described(tournament: Tournament, entry: Entry) -> PossibleMatch:
    player = entry.player
    facts = [
        tournament.section_name(entry.section_id),
        player.grade and f"grade {player.grade}",
        player.team,
        player.birth_date and f"born {player.birth_date}",
        entry.email,
        *(f"ID {each}" for each in player.federation_ids.values()),
    ]
    return PossibleMatch(id=entry.id, name=str(player.name), about=", ".join(filter(None, facts)))


def ask_the_club(draft: RowDraft, known: KnownPlayers, on: date, here: Collection[str]) -> None:
    """For a row that is new here. Whatever the answer it is entered, so it stays ticked."""
    if not known.by_id or draft.member:
        return
    found = known.recognise(draft.player, draft.email, on=on, other_than=draft.other_than)
    asked = [each for each in found.candidates if each.player.id not in here][:MOST_ASKED]
    ids = [each.player.id for each in asked]
    draft.may_be_known = [_player_described(each, on) for each in asked]
    if draft.row.player_id in ids:
        draft.player_id = draft.row.player_id
    elif draft.row.new_player:
        draft.other_than += ids


def _player_described(like: Lookalike, on: date) -> PossibleMatch:
    player = like.player
    facts = [
        f"grade {player.schooling.grade_on(on)} by now" if player.schooling else None,
        player.team,
        player.email,
        f"last here in {player.last_entered_on:%B %Y}" if player.last_entered_on else None,
    ]
    about = f"{', '.join(filter(None, facts))}. {like.reason}".lstrip(". ")
    return PossibleMatch(id=player.id, name=str(player.name), about=about)
