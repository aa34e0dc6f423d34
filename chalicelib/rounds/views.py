"""A round as its directors see it, with the reasons."""

from collections.abc import Iterable, Iterator
from typing import Self

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.pairing.answer import PairingReason, WarningKind
from chalicelib.pairing.cautions import warnings_about
from chalicelib.results.boards import ByeResult, Outcome, RoundStatus, byes_in
from chalicelib.results.crosstable import Colour, score_after
from chalicelib.results.figures import Figure
from chalicelib.results.who_plays import WhyOut
from chalicelib.rounds.board_numbers import numbered
from chalicelib.rounds.engine_requests import ToPair
from chalicelib.rounds.open_round import OpenRound
from chalicelib.rounds.publish import bye_of
from chalicelib.tournaments.formats import PairingRules

_LETTERS = {Colour.WHITE: "W", Colour.BLACK: "B"}


class PairedPlayerView(View):
    start: int
    entry_id: str | None
    name: str
    rating: int | None
    team: str | None = Field(description="In a team tournament, whose lineup they are in.")
    points: Figure = Field(description="Before this round.")
    colours: str = Field(description="W or B for each earlier round, and - for no game.")


class ReasonView(View):
    rule: str = Field(description="The rulebook's number, or a warning's kind. It may be empty.")
    words: str


class PairedBoardView(View):
    number: int
    white: PairedPlayerView
    black: PairedPlayerView
    result: Outcome | None
    score: str
    why: list[ReasonView]


class PairedByeView(View):
    player: PairedPlayerView
    result: ByeResult
    why: list[ReasonView]


class UnpairedView(View):
    player: PairedPlayerView
    why: WhyOut | None = Field(description="Null for someone who is there to be paired.")


class PairingsView(View):
    id: str
    section_id: str
    number: int
    status: RoundStatus
    version: str = Field(description="Name it in a change, to have that refused if it is old.")
    rules: PairingRules
    failure: str | None
    boards: list[PairedBoardView]
    byes: list[PairedByeView]
    unpaired: list[UnpairedView]
    warnings: list[ReasonView]
    changes: list[str] = Field(description="To the field or the results, since a draft was made.")

    @property
    def is_under_way(self) -> bool:
        return self.status is RoundStatus.PAIRING

    @classmethod
    def of(cls, opened: OpenRound) -> Self:
        field, draft = opened.field, opened.draft
        played = {board.white.start: board for board in opened.published_boards}
        boards = [
            PairedBoardView(
                number=board.number or 0,
                white=_player(opened, board.white),
                black=_player(opened, board.black),
                result=played[board.white].outcome if played else None,
                score=played[board.white].score if played else "",
                why=_said(opened, board.why),
            )
            for board in numbered(opened.in_play, field, draft.boards)
        ]
        byes = [
            PairedByeView(
                player=_player(opened, start),
                result=result,
                why=_said(opened, draft.why_bye if start == draft.bye else ()),
            )
            for start, result in _byes(opened).items()
        ]
        placed = draft.seated | {bye.player.start for bye in byes}
        return cls(
            id=f"{draft.section_id}-{opened.number}",
            section_id=draft.section_id,
            number=opened.number,
            status=opened.status,
            version=opened.version,
            rules=opened.rules,
            failure=draft.failure,
            boards=sorted(boards, key=lambda board: board.number),
            byes=byes,
            unpaired=[
                UnpairedView(
                    player=_player(opened, n), why=field.out[n].why if n in field.out else None
                )
                for n in field.table.by_start
                if n not in placed
            ],
            warnings=[*_about_the_field(opened), *_said(opened, _warnings(opened))],
            changes=opened.changes,
        )


def _player(opened: OpenRound, start: int) -> PairedPlayerView:
    line, entry = opened.field.table.by_start[start], opened.field.entries.get(start)
    games = (line.game(number) for number in range(1, opened.number))
    return PairedPlayerView(
        start=start,
        entry_id=entry.id if entry else None,
        name=opened.names[start],
        rating=line.rating,
        team=line.team if line.board and opened.in_play.book.scoring.team_event else None,
        points=score_after(line.games, opened.number - 1),
        colours="".join(
            _LETTERS[g.colour] if g.colour and not g.is_forfeit else "-" for g in games
        ),
    )


def _said(opened: OpenRound, reasons: Iterable[PairingReason]) -> list[ReasonView]:
    return [ReasonView(rule=each.rule, words=each.say(opened.names)) for each in reasons]


def _byes(opened: OpenRound) -> dict[int, ByeResult]:
    draft = opened.draft
    if opened.is_published:
        lines = opened.in_play.results.table.players
        return {line.start: result for line, result in byes_in(lines, opened.number)}
    asked = {n: result for n, result in opened.field.byes.items() if n not in draft.seated}
    given = {draft.bye: bye_of(opened).result} if draft.bye else {}
    return {n: ByeResult(result) for n, result in (given | draft.team_byes | asked).items()}


def _about_the_field(opened: OpenRound) -> Iterator[ReasonView]:
    """What `changes` does not tell: where a draft departs from the field that it was made for."""
    if opened.status is not RoundStatus.DRAFT:
        return
    field, draft = opened.field, opened.draft
    left_out = set(draft.playing).intersection(field.playing) - draft.seated
    words = "Not paired"
    if opened.in_play.book.scoring.team_event:  # where a reserve is meant to sit out
        left_out = {start for start in left_out if not field.table.by_start[start].board}
        words = "In no team's lineup, and so not paired"
    if left_out:
        yield ReasonView(rule=WarningKind.NOT_PAIRED, words=f"{words}: {opened.listed(left_out)}.")
    if absent := draft.seated.intersection(field.out).difference(draft.playing):
        words = f"Paired, though they were to sit out: {opened.listed(absent)}."
        yield ReasonView(rule=WarningKind.NOT_PLAYING, words=words)


def _warnings(opened: OpenRound) -> list[PairingReason]:
    draft, to_pair = opened.draft, ToPair(opened.in_play, opened.field, opened.rules)
    if not draft.boards or opened.in_play.is_paired_at_once:
        return []
    if to_pair.is_of_teams or (opened.number - 1) % opened.in_play.section.games_a_round:
        return draft.notes
    boards = [board.players for board in draft.boards]
    return [*draft.notes, *warnings_about(to_pair.request(), boards, draft.bye)]


class SectionRoundView(View):
    section_id: str
    name: str
    number: int = Field(description="The section's next round.")
    status: RoundStatus
    games_going_on: int
    disputes: list[str] = Field(description="Its boards that have two different results.")
    refusal: str | None = Field(None, description="Why this section was left as it was.")

    @classmethod
    def of(
        cls, opened: OpenRound, refusals: dict[str, str], disputes: dict[str, list[str]]
    ) -> Self:
        section = opened.in_play.section
        said = {"refusal": refusals.get(section.id), "disputes": disputes.get(section.id, [])}
        return cls.showing(opened, opened.in_play, section, section_id=section.id, **said)


class PairingOptionsView(View):
    version: int
    last_round: int | None
    house_player: bool
    fixed_board: int | None
    apart_from: list[str] = Field(description="Entries' ids.")
