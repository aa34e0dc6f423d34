"""The two files that a director can download: one to fill in, and one that says how it went."""

from chalicelib.gateways.context import Context
from chalicelib.registrations.directing.export import EntriesFile
from chalicelib.rosters.access import show_import
from chalicelib.rosters.models import Import, Verdict
from chalicelib.rosters.reading.findings import RowState
from chalicelib.rosters.reading.not_players import EXAMPLE_NAME
from chalicelib.rosters.review.review_rows import Reviewed, review_of
from chalicelib.sheets.spellings import LABELS
from chalicelib.sheets.writing import write_csv
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.form.questions import fields_in_use
from chalicelib.tournaments.models import BuiltIn, CustomField, FieldType, Tournament
from chalicelib.uploads.life_cycle import ImportStatus

_EXAMPLES = {
    "email": "player@example.com",
    "phone": "312 555 0142",
    "uscf_id": "",  # any example would be somebody's
    "uscf_rating": "1204",
    "fide_id": "",
    "fide_rating": "1650",
    "nwsrs_id": "",
    "nwsrs_rating": "980",
    "rating": "1100",
    "team": "Alder Street School",
    "grade": "4",
    "gender": "Female",
    "birth_date": "2015-03-24",
    "chesscom_username": "example_player",
    "lichess_username": "example_player",
    "notes": "Leaves after round 3",
}
_EXAMPLE_ANSWERS = {FieldType.NUMBER: "1", FieldType.DATE: "2027-03-24", FieldType.CHECKBOX: "Yes"}
_LONGEST_REMARKS = 300  # keeps the longest report within what a reply can carry


def template(ctx: Context, tournament_id: str) -> EntriesFile:
    tournament = directed(ctx, tournament_id)
    section = [(LABELS["section"], tournament.sections[0].name)]
    columns = [
        *(section if len(tournament.sections) > 1 else []),
        (LABELS["name"], EXAMPLE_NAME),
        *((LABELS[field], _EXAMPLES[field]) for field in _template_fields(tournament)),
        *((f.name, _example(f)) for f in tournament.custom_fields if not f.payment_option_id),
    ]
    return EntriesFile(f"{tournament.name} roster.csv", write_csv(zip(*columns, strict=True)))


def _template_fields(tournament: Tournament) -> list[str]:
    in_use = {field for each in tournament.sections for field in fields_in_use(tournament, each)}
    return [field for field in _EXAMPLES if field in in_use or field not in list(BuiltIn)]


def _example(field: CustomField) -> str:
    return field.choices[0] if field.choices else _EXAMPLE_ANSWERS.get(field.type, "")


def report(ctx: Context, import_id: str) -> EntriesFile:
    roster = show_import(ctx, import_id)
    tournament = directed(ctx, roster.tournament_id)
    reviewed: list[Reviewed] = []
    review = review_of(ctx, roster, reviewed.append)
    rows = (
        [
            each.row.number,
            str(each.verdict.player.name),
            each.verdict.section,
            result_of(roster, each),
            _remarks(each.verdict)[:_LONGEST_REMARKS],
        ]
        for each in reviewed
    )
    missing = (
        [
            "",
            str(each.entry.player.name),
            tournament.section_name(each.entry.section_id),
            each.entry.status.label,
            "No longer in the file.",
        ]
        for each in review.missing
    )
    body = write_csv([["Row", "Name", "Section", "Result", "Remarks"], *rows, *missing])
    return EntriesFile(f"{roster.filename.rpartition('.')[0] or roster.filename} report.csv", body)


def _remarks(verdict: Verdict) -> str:
    changes = [
        f"{each.label}: {each.old or 'blank'} → {each.new}"
        + ("." if each.accepted else " (not accepted).")
        for each in verdict.changes
    ]
    return " ".join([*(finding.text for finding in verdict.findings), *changes])


def result_of(roster: Import, reviewed: Reviewed) -> str:
    verdict = reviewed.verdict
    if reviewed.entry_id:
        return "Imported"
    if reviewed.updated:
        return "Updated"
    if verdict.ticked or verdict.accepted:
        return "Ticked" if roster.status is ImportStatus.REVIEW else "Waiting"
    return {RowState.ERROR: "Error", RowState.SKIPPED: "Skipped"}.get(verdict.state, "Unticked")
