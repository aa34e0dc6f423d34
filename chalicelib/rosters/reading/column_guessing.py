"""Says what each column holds, by its header, its values and its neighbours. In doubt, it asks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from chalicelib.players.spelling import fold, words_of
from chalicelib.rosters.reading.column_evidence import bears_out, contradicts, likely_field
from chalicelib.rosters.reading.layout import RosterColumn
from chalicelib.sheets.columns import IGNORE, SheetColumn, describe_columns, distinct, header_key
from chalicelib.sheets.dates import can_only_be_day_first, depends_on_order
from chalicelib.sheets.headers import Meaning, meanings
from chalicelib.sheets.reading import SheetRow
from chalicelib.sheets.spellings import LABELS

_VALUES_WEIGHED = 40
_BARE_IDS = {"id", "id2", "idnumber", "playerid", "memberid"}
_BARE_ELO = {"elo", "elorating", "elozahl"}
# Only the US pairing programs put a membership's expiry beside an id.
_US_SIGNS = {"uscf", "uscfrating", "exp", "exp1", "exp2"}


@dataclass
class _Claim:
    column: RosterColumn
    values: list[str]
    field: str | None = None
    rank: int = 0
    suggestion: str | None = None

    @property
    def key(self) -> str:
        return header_key(self.column.header)

    def doubt(self) -> None:
        self.field, self.suggestion = None, self.field

    def settled(self) -> RosterColumn:
        field = self.field or (None if self.values else IGNORE)
        return self.column.but(field=field, suggestion=None if field else self.suggestion)


def place_columns(
    header: SheetRow,
    body: Sequence[SheetRow],
    custom: Mapping[str, str],
    remembered: Mapping[str, str],
) -> list[RosterColumn]:
    """`custom` is each custom field's name by its field, and `remembered` a field by header_key."""
    claims = [_claim(each, body) for each in describe_columns(header, body)]
    for claim in claims:
        _by_header(claim, meanings(header.cell(claim.column.number)))
    _by_neighbours(claims)
    _by_custom_name(claims, header, custom)
    for claim in claims:
        field = remembered.get(claim.key)
        if field and claim.field not in custom and bears_out(field, claim.values):
            claim.field, claim.rank = field, -1
    placed = _one_column_each(claims)
    _sort_out_names(placed, body)
    _offer(claims)
    return [claim.settled() for claim in claims]


def _claim(column: SheetColumn, body: Sequence[SheetRow]) -> _Claim:
    cells = [row.cell(column.number) for row in body] if column.samples else []
    slashed = [cell for cell in cells if cell[:1].isdecimal() and depends_on_order(cell)]
    letters = {cell.upper() for cell in cells if len(cell) == 1}
    described = RosterColumn(
        **column.model_dump(),
        m_is_female=letters == {"H", "M"},
        g_is_male=letters == {"F", "G"},
        has_slashed_dates=bool(slashed),
        day_first_example=next(filter(can_only_be_day_first, slashed), "")[:60] or None,
    )
    return _Claim(described, distinct((cell[:120] for cell in cells), _VALUES_WEIGHED))


def _by_header(claim: _Claim, possible: list[Meaning]) -> None:
    for meaning in possible:
        if meaning.field == IGNORE or (meaning.sure and not meaning.ask):
            holds = meaning.field == IGNORE or not contradicts(meaning.field, claim.values)
        else:
            holds = bears_out(meaning.field, claim.values)
        if holds:
            claim.field, claim.rank = meaning.field, meaning.rank
            if meaning.ask:
                claim.doubt()
            return


def _by_neighbours(claims: list[_Claim]) -> None:
    keys = {claim.key for claim in claims}
    fields = {claim.field for claim in claims if claim.key not in _BARE_ELO}
    is_american = bool(keys & _US_SIGNS) and ("fide_id" in fields or "fide_rating" not in fields)
    for claim in claims:
        if claim.key in _BARE_IDS and is_american and "uscf_id" not in fields:
            if bears_out("uscf_id", claim.values):
                claim.field, claim.rank = "uscf_id", claim.column.number
        elif claim.key in _BARE_ELO and claim.field and "fide_rating" not in fields:
            # Beside a national rating, Elo is FIDE's. Beside only a FIDE ID it may be either.
            if "rating" in fields or "fide_id" in fields:
                claim.field = "fide_rating"
            if "rating" not in fields and "fide_id" in fields:
                claim.doubt()
        elif claim.key == "gr" and "typ" in keys:  # Swiss-Manager's group
            claim.field = None
        elif not claim.column.header:
            likely = likely_field(claim.values)
            claim.field = likely if likely == "email" or len(claims) == 1 else None
            claim.rank = 1_000_000


def _by_custom_name(claims: list[_Claim], header: SheetRow, custom: Mapping[str, str]) -> None:
    """Of two columns headed "Team", as in an export, the first is the built-in field."""
    free = {field: header_key(name) or name for field, name in custom.items()}
    built_in = {header_key(label) for label in LABELS.values()}
    for claim in claims:
        written = header.cell(claim.column.number)
        key = header_key(written) or written
        if key in built_in and claim.field:
            built_in.remove(key)
        elif field := next((each for each, name in free.items() if name == key), None):
            claim.field = field
            del free[field]


def _one_column_each(claims: list[_Claim]) -> dict[str, _Claim]:
    placed: dict[str, _Claim] = {}
    twins = []
    for claim in sorted(claims, key=lambda claim: (not claim.values, claim.rank)):
        if not claim.field or claim.field == IGNORE:
            continue
        first = placed.setdefault(claim.field, claim)
        if first is not claim:
            # With two columns of first names, either may be the parent's.
            if claim.field.endswith("name") and claim.key == first.key and claim.values:
                twins += [claim.field] if claim.values != first.values else []
            claim.field = None
    for field in set(twins):
        placed.pop(field).doubt()
    return placed


def _sort_out_names(placed: dict[str, _Claim], body: Sequence[SheetRow]) -> None:
    """Beside "Vorname", "Name" is the family name. Beside "Apellidos", "Nombre" is the given."""
    halves = [field for field in ("first_name", "last_name") if field in placed]
    if "name" not in placed or not halves:
        return
    numbers = [placed[field].column.number for field in ("name", *halves)]
    names = [cells for row in body[:200] if all(cells := [row.cell(n) for n in numbers])]
    if len(halves) == 1:
        if 2 * sum(_is_part_of(half, name) for name, half in names) < len(names):
            placed["name"].field = "last_name" if halves == ["first_name"] else "first_name"
    elif 2 * sum(_are_one_person(*cells) for cells in names) < len(names):
        for field in halves:
            placed[field].field = None


def _is_part_of(half: str, name: str) -> bool:
    return fold(half) in fold(name) and fold(half) != fold(name)


def _are_one_person(name: str, given: str, family: str) -> bool:
    initials = {word[0] for word in words_of(name)}
    return fold(given)[:1] in initials and fold(family)[:1] in initials


def _offer(claims: list[_Claim]) -> None:
    """At most one column is offered for each field that no column holds.

    An offer is one press from being imported. So a column with a header of its own, such as
    "Coach email" or "Paid on", is offered by its values only as the names that the file lacks.
    """
    taken = {claim.field for claim in claims}
    if "last_name" in taken:
        taken.add("name")
    for claim in (claim for claim in claims if not claim.field):
        likely = likely_field(claim.values)
        suggestion = claim.suggestion or (likely if likely == "name" or not claim.key else None)
        claim.suggestion = None if suggestion in taken else suggestion
        taken.add(suggestion)
