"""Says which entry each line of a file is: by id, then as it was last time, then by name."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from enum import StrEnum
from typing import NamedTuple

from chalicelib.players.names import name_key
from chalicelib.registrations.models import Entry
from chalicelib.results.crosstable import Participant
from chalicelib.results.files import trf_layout
from chalicelib.results.imports.models import ADD, KEEP

Keys = Callable[[Participant], Iterable[str]]


class MatchedBy(StrEnum):
    ANSWER = "answer"
    ID = "id"
    EARLIER_IMPORT = "earlier_import"
    NAME = "name"


class LineMatch(NamedTuple):
    answer: str  # an entry's id, ADD or KEEP
    by: MatchedBy


def match_lines(
    lines: Sequence[Participant],
    entries: Sequence[Entry],
    earlier: Sequence[Participant],
    answers: Mapping[int, str],
) -> dict[int, LineMatch]:
    """By start number. Whatever could be meant in two ways is left for the director."""
    matches = {start: LineMatch(answer, MatchedBy.ANSWER) for start, answer in answers.items()}
    known_before = [(line.entry_id or KEEP, line) for line in earlier]
    passes: list[tuple[MatchedBy, Keys, list[tuple[str, Iterable[str]]]]] = [
        (MatchedBy.ID, _ids_of_line, [(each.id, _ids_of_entry(each)) for each in entries]),
        (MatchedBy.EARLIER_IMPORT, _seat, [(it, _seat(line)) for it, line in known_before]),
        (MatchedBy.EARLIER_IMPORT, _name, [(it, _name(line)) for it, line in known_before]),
        (MatchedBy.NAME, _name, [(each.id, _names_of_entry(each)) for each in entries]),
    ]
    for by, keys_of, candidates in passes:
        taken = {match.answer for match in matches.values()} - {KEEP}
        free = [candidate for candidate in candidates if candidate[0] not in taken]
        waiting = [line for line in lines if line.start not in matches]
        matches |= {start: LineMatch(it, by) for start, it in _sure_pairs(waiting, keys_of, free)}
    return matches


def _sure_pairs(
    lines: list[Participant], keys_of: Keys, candidates: list[tuple[str, Iterable[str]]]
) -> Iterator[tuple[int, str]]:
    holders = defaultdict(set)
    for answer, keys in candidates:
        for key in keys:
            holders[key].add(answer)
    claims = defaultdict(list)
    for line in lines:
        if len(found := {answer for key in keys_of(line) for answer in holders[key]}) == 1:
            claims[found.pop()].append(line.start)
    for answer, starts in claims.items():
        if len(starts) == 1 or answer == KEEP:
            yield from ((start, answer) for start in starts)


def _ids_of_line(line: Participant) -> set[str]:
    # Programs put either federation's id in whichever column they have, and Lichess's TRF has a
    # username for a name.
    username = (line.lichess_username or line.name).lower()
    return {f"@{username}", *filter(None, [line.fide_id, line.uscf_id])}


def _ids_of_entry(entry: Entry) -> set[str]:
    player = entry.player
    username = player.lichess_username and f"@{player.lichess_username.lower()}"
    return set(filter(None, [player.fide_id, player.uscf_id, username]))


def _seat(line: Participant) -> list[str]:
    """Tells namesakes apart. Not by start number, which a late entry can shift."""
    return [f"{name_key(line.name)} {line.rating}"]


def _name(line: Participant) -> list[str]:
    return [name_key(line.name)]


def _names_of_entry(entry: Entry) -> set[str]:
    whole = entry.player.name.family_first
    return {name_key(whole), name_key(whole[: trf_layout.NAME.stop - trf_layout.NAME.start])}


def unclaimed(entries: Iterable[Entry], matches: Mapping[int, LineMatch]) -> list[Entry]:
    taken = {match.answer for match in matches.values()} - {ADD, KEEP}
    return [entry for entry in entries if entry.id not in taken]


def suggestions(lines: Iterable[Participant], entries: Iterable[Entry]) -> dict[int, list[Entry]]:
    """For each line, the entries whose names are most like it, among those that share a word."""
    by_word: dict[str, dict[str, list[Entry]]] = defaultdict(lambda: defaultdict(list))
    for entry in entries:
        key = name_key(str(entry.player.name))
        for word in set(key.split()):
            by_word[word][key].append(entry)
    found = {}
    for line in lines:
        key = name_key(line.name)
        alike = {name: its for word in key.split() for name, its in by_word[word].items()}
        close = get_close_matches(key, alike, n=3, cutoff=0.5)
        found[line.start] = [entry for name in close for entry in alike[name]]
    return found
