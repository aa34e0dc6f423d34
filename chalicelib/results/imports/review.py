"""A file that has been read, held against the entries and results as they are now."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from chalicelib.core.errors import Conflict, Invalid, NotFound
from chalicelib.gateways.context import Context, rereading
from chalicelib.registrations.models import Entry
from chalicelib.results.crosstable import Crosstable, Participant
from chalicelib.results.files.checks import has_usable_ranks
from chalicelib.results.files.sheet import read_with_columns
from chalicelib.results.imports import store
from chalicelib.results.imports.changes import changes_between
from chalicelib.results.imports.commands import ResultsAnswers, ResultsColumns
from chalicelib.results.imports.matching import LineMatch, match_lines, suggestions, unclaimed
from chalicelib.results.imports.models import ADD, KEEP, Ranks, Upload, under_review
from chalicelib.results.quads import with_quads_kept
from chalicelib.results.section_players import registered
from chalicelib.results.section_results import SectionInPlay, section_in_play
from chalicelib.results.slots import can_share_a_slot
from chalicelib.sheets.columns import with_answers
from chalicelib.uploads.life_cycle import ImportStatus

_MOST_NAMES = 10
_MOST_OFFERED = 50


@dataclass(frozen=True)
class Review:
    upload: Upload
    in_play: SectionInPlay

    @property
    def lines(self) -> list[Participant]:
        return self.upload.reading.table.players

    @cached_property
    def matches(self) -> dict[int, LineMatch]:
        entries = self.in_play.entries
        here = [entry for entry in entries.values() if entry.section_id == self.in_play.section.id]
        # Someone who withdrew and entered again has two entries, and the live one is meant.
        seated = {entry.player.name.folded for entry in here if entry.has_seat}
        here = [each for each in here if each.has_seat or each.player.name.folded not in seated]
        possible = {*entries, ADD, KEEP}
        earlier = [
            p for p in self.in_play.results.table.players if (p.entry_id or KEEP) in possible
        ]
        answers = {start: it for start, it in self.upload.answers.items() if it in possible}
        return match_lines(self.lines, here, earlier, answers)

    @property
    def unmatched(self) -> list[Participant]:
        return [line for line in self.lines if line.start not in self.matches]

    @cached_property
    def table(self) -> Crosstable:
        """As it would be stored. Lineups that were typed outlast a file that has none."""
        typed = {
            p.entry_id: p for p in self.in_play.results.table.players if p.entry_id and p.board
        }
        if any(line.board for line in self.lines):
            typed = {}
        lines = []
        for line in self.lines:
            match = self.matches.get(line.start)
            entry_id = match.answer if match and match.answer in self.in_play.entries else None
            kept = typed.get(entry_id or "", line)
            lines.append(replace(line, entry_id=entry_id, team=kept.team, board=kept.board))
        return with_quads_kept(self.in_play.results.table, self.upload.reading.table.having(lines))

    def choices_for(self, lines: Sequence[Participant]) -> dict[int, list[Entry]]:
        """The entries to offer for each line, likeliest first, from any section."""
        free = unclaimed(self.in_play.entries.values(), self.matches)
        alike = suggestions((line for line in lines if line.start not in self.matches), free)
        here = [entry for entry in free if entry.section_id == self.in_play.section.id]
        choices = {}
        for line in lines:
            match = self.matches.get(line.start)
            own = self.in_play.entries.get(match.answer) if match else None
            offered = filter(None, [own, *alike.get(line.start, []), *here[:_MOST_OFFERED]])
            choices[line.start] = list({entry.id: entry for entry in offered}.values())
        return choices

    @property
    def has_ranks(self) -> bool:
        return has_usable_ranks(self.upload.reading.table)

    @property
    def changes(self) -> list[str]:
        if self.upload.status is not ImportStatus.REVIEW or not self.lines:
            return self.upload.changes
        return changes_between(self.in_play.results.table, self.table)

    @property
    def warnings(self) -> list[str]:
        is_open = self.upload.status is ImportStatus.REVIEW and self.lines
        return [*self.upload.reading.warnings, *(self._oddities() if is_open else [])]

    def _oddities(self) -> Iterator[str]:
        changes = self.in_play.results.substitutions
        held = {line.entry_id: line for line in self.table.players}
        for change in changes:
            old, new = held.get(change.replaced_entry_id), held.get(change.entry_id)
            if old and new and not can_share_a_slot(old, new):
                yield f"{old.name} and {new.name} both play in one round, so cannot share a slot."
        shared = {each.entry_id for each in changes} | {each.replaced_entry_id for each in changes}
        left_out = [
            e for e in unclaimed(registered(self.in_play), self.matches) if e.id not in shared
        ]
        if left_out:
            names = ", ".join(str(entry.player.name) for entry in left_out[:_MOST_NAMES])
            more = f" and {len(left_out) - _MOST_NAMES:,} more" if left_out[_MOST_NAMES:] else ""
            yield f"Registered, but not found in the file: {names}{more}."
        if any(line.board for line in self.lines) and not self.in_play.book.scoring.team_event:
            yield "The file has teams. To score their matches, make this a team tournament."


@rereading
def open_review(ctx: Context, upload_id: str) -> Review:
    """For one of its tournament's directors and nobody else."""
    if not (upload := store.find_upload(ctx.table, upload_id)):
        raise NotFound("import")
    return Review(
        upload.as_of(ctx.now()), section_in_play(ctx, upload.tournament_id, upload.section_id)
    )


@rereading
def place_columns(ctx: Context, upload_id: str, command: ResultsColumns) -> Review:
    """Reads a spreadsheet again. Its lines may be numbered anew, so their answers are dropped."""
    review = open_review(ctx, upload_id)
    review.upload.refuse_unless_in_review()
    reading = review.upload.reading
    if not reading.columns:
        raise Conflict("no_columns", "This file is not a spreadsheet, so it has no columns.")
    answers = {each.number: each.field for each in command.columns if each.field}
    section = command.section or reading.section or review.in_play.section.name
    again = read_with_columns(with_answers(reading.columns, answers), reading.rows, section)
    upload = under_review(review.upload, again)
    ctx.table.commit(*store.save_upload(upload))
    return Review(upload, review.in_play)


@rereading
def answer_lines(ctx: Context, upload_id: str, command: ResultsAnswers) -> Review:
    review = answered(open_review(ctx, upload_id), command)
    ctx.table.commit(*store.save_upload(review.upload.revised()))
    return review


def answered(review: Review, command: ResultsAnswers) -> Review:
    upload = review.upload
    upload.refuse_unless_in_review()
    if command.ranks is Ranks.FILE and not review.has_ranks:
        raise Invalid.at("ranks", "no_ranks", "This file has no ranks that can be used.")
    given = {each.start: each.answer for each in command.lines if each.answer}
    claims = Counter(given.values())
    for at, each in enumerate(command.lines):
        if each.start not in upload.reading.table.by_start:
            raise Invalid.at(f"lines.{at}.start", "unknown_line", "The file has no such number.")
        if each.answer in (None, ADD, KEEP):
            continue
        if not (entry := review.in_play.entries.get(str(each.answer))):
            raise Invalid.at(f"lines.{at}.answer", "unknown_entry", "Choose one of the entries.")
        if claims[entry.id] > 1:
            twice = f"{entry.player.name} is chosen for two lines."
            raise Invalid.at(f"lines.{at}.answer", "chosen_twice", twice)
    # An answer wins its entry from whichever line had it.
    kept = {n: it for n, it in upload.answers.items() if it in (ADD, KEEP) or it not in claims}
    upload = upload.but(answers=kept | given, ranks=command.ranks or upload.ranks)
    if command.others:
        rest = (line.start for line in Review(upload, review.in_play).unmatched)
        upload = upload.but(answers=upload.answers | dict.fromkeys(rest, command.others))
    return Review(upload, review.in_play)
