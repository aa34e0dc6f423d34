"""Standings and rounds for scripts, from the hall's rows."""

from chalicelib.core.errors import NotFound
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.hall import lists
from chalicelib.hall.categories import keys_in
from chalicelib.hall.models import SectionOutline
from chalicelib.hall.read_hall import Hall
from chalicelib.hall.rows import ReplacedRow, Seated, StandingRow, TeamRow, entry_id_in
from chalicelib.results.boards import RoundStatus
from chalicelib.standings import views


def show_standings(ctx: Context, hall: Hall, category_id: str | None) -> views.StandingsView:
    """In a category, players keep the places that they have among everyone."""
    among = keys_in(ctx, hall, category_id)
    sections = (hall.section(each.id) for each in hall.tournament.sections)
    parts = [part for section in sections for part in _parts(hall, section, among)]
    return views.StandingsView.showing(hall.outline, hall.outline.scoring, sections=parts)


def _parts(
    hall: Hall, section: SectionOutline, among: set[str] | None
) -> list[views.SectionStandingsView]:
    players = hall.rows(lists.standings(section.id)) if section.players else []
    teams = hall.rows(lists.teams(section.id)) if section.has_teams else []
    boards = hall.rows(lists.team_boards(section.id)) if hall.outline.scoring.team_event else []
    name = hall.tournament.section_name(section.id)
    quads: list[int | None] = [*section.quads] or [None]
    return [
        views.SectionStandingsView.showing(
            section,
            section_id=section.id,
            quad=quad,
            name=f"{name}, quad {quad}" if quad else name,
            players=[
                _standing(section, row)
                for row in players
                if row.quad == quad and (among is None or row.key in among)
            ],
            teams=[_team(row) for row in teams if row.quad == quad],
            boards=[
                views.BoardStandingView.showing(row, entry_id=entry_id_in(row.key))
                for row in boards
                if row.quad == quad
            ],
        )
        for quad in quads
    ]


def page_of_standings(hall: Hall, section_id: str, number: int) -> Listing[views.StandingView]:
    section = hall.section(section_id)
    page = hall.page(lists.standings(section.id), number)
    if page.number != number:
        return Listing(items=[])
    following = str(number + 1) if number * page.size < page.total else None
    return Listing(items=[_standing(section, row) for row in page.rows], next=following)


def _standing(section: SectionOutline, row: StandingRow) -> views.StandingView:
    def replaced(old: ReplacedRow) -> views.ReplacedView:
        return views.ReplacedView.showing(old, entry_id=entry_id_in(old.key))

    # A piece can be a moment newer than its outline, so the tie-breaks may not match.
    tiebreaks = dict(zip(section.tiebreaks, row.tiebreaks, strict=False))
    own = {"entry_id": entry_id_in(row.key), "tiebreaks": tiebreaks}
    return views.StandingView(**row._asdict() | own | {"replaced": [*map(replaced, row.replaced)]})


def _team(row: TeamRow) -> views.TeamStandingView:
    matches = [views.MatchView.showing(match) for match in row.matches]
    members = [member.start for member in row.members]
    return views.TeamStandingView.showing(row, matches=matches, members=members)


def show_round(hall: Hall, section_id: str, number: int) -> views.RoundView:
    """Once it is published."""
    rows = hall.rows(lists.boards(hall.section(section_id).id, number))
    if not rows:
        raise NotFound("round")
    return views.RoundView(
        number=number,
        status=RoundStatus.PUBLISHED,
        boards=[
            views.BoardView(
                number=row.number,
                white=_seated(row.white),
                black=_seated(row.black),
                result=row.result,
                score=row.score,
            )
            for row in rows
            if row.number and row.black
        ],
        byes=[views.ByeView(player=_seated(r.white), result=r.bye) for r in rows if r.bye],
    )


def _seated(player: Seated) -> views.SeatedView:
    entry_id = entry_id_in(player.key)
    return views.SeatedView(
        entry_id=entry_id, name=player.name, rating=player.rating, start=player.start
    )
