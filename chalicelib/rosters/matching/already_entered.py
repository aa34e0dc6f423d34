"""Which of a tournament's entries each row of a file is, or may be.

The whole file is weighed at once. An entry that one row surely is, is asked about for no other.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum, auto
from typing import NamedTuple

from chalicelib.players.models import have_other_ids
from chalicelib.players.names import PersonName
from chalicelib.registrations.models import Entry
from chalicelib.rosters.matching.duplicates import NAMESAKES_COMPARED, RosterPerson

MOST_ASKED = 3


class Sureness(IntEnum):
    CERTAIN = auto()  # one name, with an account, an ID or an email
    LIKELY = auto()  # taken to be them, until the director says "Not this person"
    DOUBTFUL = auto()  # the director is asked


class EnteredAs(NamedTuple):
    entry: Entry
    person: RosterPerson
    sureness: Sureness
    is_first: bool = True  # no other row has been taken for this entry


class RowClaim(NamedTuple):
    person: RosterPerson
    said_to_be: str | None  # an entry's id
    disowned: bool


class EntryIndex:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.by_id: dict[str, tuple[Entry, RosterPerson]] = {}
        self._by_trait: dict[str, list[str]] = defaultdict(list)
        for entry in entries:
            person = RosterPerson.of(entry.player, entry.email, entry.section_id)
            self.by_id[entry.id] = entry, person
            for trait in (*_sure_traits(person), *_loose_traits(person)):
                self._by_trait[trait].append(entry.id)

    def like(self, person: RosterPerson, *, loosely: bool = False) -> list[EnteredAs]:
        """The surest first, and of those the ones in the row's section."""
        if not self.by_id:
            return []
        traits = [*_sure_traits(person), *(_loose_traits(person) if loosely else ())]
        ids = (each for t in traits for each in self._by_trait.get(t, [])[-NAMESAKES_COMPARED:])
        found = [
            EnteredAs(entry, other, sureness)
            for entry, other in map(self.by_id.__getitem__, dict.fromkeys(ids))
            if (sureness := _sureness(person, other))
        ]
        return sorted(
            found, key=lambda each: (each.sureness, each.person.section != person.section)
        )


def _sure_traits(person: RosterPerson) -> list[str]:
    return [*person.identities, person.player.name.key]


def _loose_traits(person: RosterPerson) -> Iterator[str]:
    name = person.player.name
    yield from filter(None, [person.email])
    for family in name.family_words:
        yield from (
            f"{family}:",
            f"{family}:{name.first_word[:1]}",
            f"{family[0]}:{name.first_word}",
        )


def _sureness(row: RosterPerson, entered: RosterPerson) -> Sureness | None:
    one, other = row.player, entered.player
    is_one_name = one.name.key == other.name.key
    if have_other_ids(one, other):  # a corrected ID, or a father and son
        differs = row.differences(entered, ("team", "birth_date"))
        return Sureness.DOUBTFUL if is_one_name and not differs else None
    if row.shares_identity(entered):
        if is_one_name:
            return Sureness.CERTAIN
        is_at_odds = any(row.differs_in(entered, f) for f in ("grade", "birth_date", "gender"))
        is_likely = one.name.is_like(other.name) and not is_at_odds
        return Sureness.LIKELY if is_likely else Sureness.DOUBTFUL
    differences = row.differences(entered)
    if is_one_name:
        is_all_there_is = not (row.identities or entered.identities)
        is_likely = not differences and (_can_be_compared(row, entered) or is_all_there_is)
        return Sureness.LIKELY if is_likely else Sureness.DOUBTFUL
    is_one_family = bool(row.email) and row.email == entered.email
    is_near = one.name.is_like(other.name) or (is_one_family and _start_alike(one.name, other.name))
    return Sureness.DOUBTFUL if is_near and differences <= 1 else None


def _can_be_compared(one: RosterPerson, other: RosterPerson) -> bool:
    facts = ("team", "grade", "birth_date")
    return any(getattr(one.player, each) and getattr(other.player, each) for each in facts)


def _called(person: RosterPerson) -> str:
    name = person.player.name
    return name.first_word or person.name


def _start_alike(one: PersonName, other: PersonName) -> bool:
    """As Lucy and Lucía do."""
    return one.given.isalpha() and one.first_word[:3] == other.first_word[:3]


class RowsAndEntries:
    def __init__(self, entries: Iterable[Entry], rows: Mapping[int, RowClaim]) -> None:
        self.index = EntryIndex(each for each in entries if each.is_active)
        self.sure: dict[int, EnteredAs] = {}  # by the row's number
        self.doubts: dict[int, list[EnteredAs]] = {}
        self._rows = rows
        self._taken: set[str] = set()
        self._take_those_said()
        self._like = {number: self._open_to(row) for number, row in rows.items()}
        for sureness in (Sureness.CERTAIN, Sureness.LIKELY):
            self._take(sureness, in_their_section=True)
            self._take(sureness, in_their_section=False)
        # The earlier files of which this one is a newer version.
        self.rosters = Counter(
            each.entry.roster_id for each in self.sure.values() if each.entry.roster_id
        )
        self._take_those_corrected()
        for number in [each for each in rows if each not in self.sure]:
            self._weigh_the_rest(number)
        self._ask_about_the_renamed()

    def missing(self) -> list[Entry]:
        """Those whom an earlier version of the file entered, and whom no row may be."""
        here = self._taken | {each.entry.id for doubt in self.doubts.values() for each in doubt}
        entries = (entry for entry, _ in self.index.by_id.values())
        return [each for each in entries if each.roster_id in self.rosters and each.id not in here]

    def _open_to(self, row: RowClaim, *, loosely: bool = False) -> list[EnteredAs]:
        like = self.index.like(row.person, loosely=loosely)
        return [each for each in like if each.sureness is Sureness.CERTAIN or not row.disowned]

    def _pair(self, number: int, entered: EnteredAs) -> None:
        self.sure[number] = entered._replace(is_first=entered.entry.id not in self._taken)
        self._taken.add(entered.entry.id)

    def _take_those_said(self) -> None:
        for number, row in self._rows.items():
            if said := self.index.by_id.get(row.said_to_be or ""):
                self._pair(number, EnteredAs(*said, Sureness.LIKELY))

    def _free(self, number: int) -> list[EnteredAs]:
        like = [] if number in self.sure else self._like[number]
        return [each for each in like if each.entry.id not in self._taken]

    def _take(self, sureness: Sureness, *, in_their_section: bool) -> None:
        for number, row in self._rows.items():
            for each in self._free(number):
                is_there = each.person.section == row.person.section
                if each.sureness is sureness and (is_there or not in_their_section):
                    self._pair(number, each)
                    break

    def _take_those_corrected(self) -> None:
        """The same list has one row and one entry left of a name, and they differ in one thing."""
        left = {number: free for number in self._rows if (free := self._free(number))}
        wanted = Counter(each.entry.id for free in left.values() for each in free)
        for number, (first, *others) in left.items():
            person, entry = self._rows[number].person, first.entry
            is_only = not others and wanted[entry.id] == 1 and entry.roster_id in self.rosters
            is_named = person.name == first.person.name
            is_near = person.differences(first.person) <= 1
            if is_only and is_named and is_near and not have_other_ids(person.player, entry.player):
                self._pair(number, first._replace(sureness=Sureness.LIKELY))

    def _weigh_the_rest(self, number: int) -> None:
        row = self._rows[number]
        like = self._open_to(row, loosely=len(self._taken) < len(self.index.by_id))
        if like and like[0].sureness is not Sureness.DOUBTFUL:
            self._pair(number, like[0])  # the file has them twice
        elif asked := [
            each
            for each in like
            if each.entry.id not in self._taken or row.person.shares_id(each.person)
        ]:
            self.doubts[number] = asked[:MOST_ASKED]

    def _ask_about_the_renamed(self) -> None:
        """The list has lost an Ada and gained one, and only the family name tells them apart."""
        gone: dict[str, list[EnteredAs]] = defaultdict(list)
        for entry, person in (self.index.by_id[each.id] for each in self.missing()):
            gone[_called(person)].append(EnteredAs(entry, person, Sureness.DOUBTFUL))
        for number in self._rows.keys() - self.sure.keys() - self.doubts.keys():
            person, _, disowned = self._rows[number]
            asked = [
                each
                for each in gone[_called(person)][-NAMESAKES_COMPARED:]
                if _can_be_compared(person, each.person) and not person.differences(each.person)
            ]
            if asked and person.name.isalpha() and not disowned:
                self.doubts[number] = asked[:MOST_ASKED]
