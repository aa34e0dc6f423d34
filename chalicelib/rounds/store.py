from chalicelib.gateways.actions import Action, Key, save
from chalicelib.gateways.table import Table
from chalicelib.results.packing import Part, pack, unpack
from chalicelib.rounds.models import RoundDraft, Toss


def _key(tournament_id: str, sort: str) -> Key:
    return Key(f"PAIRINGS-OF#{tournament_id}", sort)


def _draft_key(tournament_id: str, section_id: str, round_number: int) -> Key:
    return _key(tournament_id, f"ROUND#{section_id}#{round_number:02}")


def get_draft(table: Table, tournament_id: str, section_id: str, round_number: int) -> RoundDraft:
    key = _draft_key(tournament_id, section_id, round_number)
    found = unpack(table.query(key.partition, Part, prefix=key.sort), RoundDraft)
    return found or RoundDraft(section_id=section_id, round=round_number)


def save_draft(tournament_id: str, draft: RoundDraft) -> list[Action]:
    return pack(_draft_key(tournament_id, draft.section_id, draft.round), draft)


def find_toss(table: Table, tournament_id: str) -> Toss | None:
    return table.get(_key(tournament_id, "TOSS"), Toss)


def save_toss(tournament_id: str, toss: Toss) -> Action:
    return save(_key(tournament_id, "TOSS"), toss)
