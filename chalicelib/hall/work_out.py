"""Everything that the hall reads, from a tournament's entries and results as they stand."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from typing import Any

from chalicelib.gateways.context import Context, rereading
from chalicelib.hall import lists
from chalicelib.hall.lists import HallList
from chalicelib.hall.models import CategoryOutline, Outline, Piece
from chalicelib.hall.rows import EntrantRow, FamilyRow, NameRow, PlayerCard, numbered
from chalicelib.hall.section_lists import SectionLists, SectionSources
from chalicelib.hall.section_rows import name_order
from chalicelib.hall.store import Glance
from chalicelib.prizes.categories.who_is_in import Candidate, WhoIsIn, is_participant
from chalicelib.prizes.models import Category, PrizePlan
from chalicelib.prizes.plan import plan_of
from chalicelib.registrations.models import Entry
from chalicelib.registrations.tokens import family_id_of
from chalicelib.registrations.visibility import Audience, Visibility
from chalicelib.results.slots import entries_by_id
from chalicelib.results.store import ResultsBook, book_of
from chalicelib.standings.current import standings_from
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_with_seats


@rereading
def work_out(
    ctx: Context,
    tournament_id: str,
    *,
    for_directors: bool = False,
    earlier: Sequence[SectionLists] = (),
) -> "WorkedOut":
    """It authorises nobody. Directors also get the teams and categories that are not public.
    Of the `earlier` sections, those with the same sources are used again."""
    tournament, seats = get_with_seats(ctx.table, tournament_id)
    book, taken = book_of(ctx.table, tournament), sum(each.taken for each in seats.values())
    return WorkedOut(ctx, tournament, book, plan_of(ctx, tournament), taken, for_directors, earlier)


@rereading
def work_out_for_a_view(ctx: Context, glance: Glance, *, for_directors: bool) -> "WorkedOut":
    """It reads again only what the glance has not told. Its outline is not one to store."""
    tournament, for_show = glance.tournament, ctx.for_show()
    book = book_of((ctx if glance.results_version else for_show).table, tournament)
    return WorkedOut(ctx, tournament, book, plan_of(for_show, tournament), 0, for_directors)


class WorkedOut:
    """Each list is made when it is first asked for."""

    def __init__(
        self,
        ctx: Context,
        tournament: Tournament,
        book: ResultsBook,
        plan: PrizePlan,
        seats_taken: int,
        for_directors: bool,
        earlier: Sequence[SectionLists] = (),
    ) -> None:
        self._ctx = ctx
        self.tournament = tournament
        self._seats_taken = seats_taken
        self._book = book
        self._entries = entries_by_id(ctx, tournament.id)
        self.plan = plan
        self._for_directors = for_directors
        sources = [
            SectionSources.of(tournament, section, book, self._entries, for_directors)
            for section in tournament.sections
        ]
        kept = {each.rows.id: each for each in earlier if each.sources in sources}
        known = {section_id: each.rows.parts for section_id, each in kept.items()}
        self.standings = standings_from(ctx, tournament, book, self._entries, known)
        self.section_lists = [
            kept.get(each.section.id) or SectionLists(each, self.standings) for each in sources
        ]
        self._sections = [each.rows for each in self.section_lists]

    @cached_property
    def outline(self) -> Outline:
        entrants = Counter(row.section_id for row in self._entrants)
        return Outline(
            tournament_version=self.tournament.version,
            results_version=self._book.progress.version,
            seats_taken=self._seats_taken,
            show_teams=self.tournament.show_teams,
            scoring=self.standings.scoring,
            completed_at=self.standings.completed_at,
            sections=[section.outline(entrants[section.id]) for section in self._sections],
            categories=[
                CategoryOutline(id=each.id, name=each.name, is_public=each.is_public)
                for each in self.plan.categories
            ],
            has_prizes=bool(self.plan.lists),
            people=len(self.cards),
        )

    def all_pieces(self) -> list[Piece]:
        return [piece for name in self._makers for piece in self.pieces_of(name)]

    def pieces_of(self, name: str) -> list[Piece]:
        return self._makers[name]() if name in self._makers else []

    @cached_property
    def _makers(self) -> dict[str, Callable[[], list[Piece]]]:
        makers: dict[str, Callable[[], list[Piece]]] = {}

        def add(listed: HallList[Any], make: Callable[[], Sequence[object]]) -> None:
            makers[listed.name] = lambda: listed.pieces(make())

        cards, families = (each(len(self.cards)).name for each in (lists.cards, lists.families))
        makers[cards] = lambda: lists.packed(cards, self._by_key(self.cards.values()))
        makers[families] = lambda: lists.packed(families, self._by_key(self._family_rows()))
        add(lists.ENTRANTS, lambda: self._entrants)
        add(lists.NAMES, self._names)
        for category in self.plan.categories:
            if category.is_public or self._for_directors:
                add(lists.category(category.id), partial(self._keys_in, category))
        for section in self.section_lists:
            makers |= section.makers()
        return makers

    @cached_property
    def _entrants(self) -> list[EntrantRow]:
        """Section by section, highest rated first, as on a wall chart."""
        visible = Visibility(self.tournament, Audience.PUBLIC)
        order = {section.id: number for number, section in enumerate(self.tournament.sections)}
        entries = (e for e in self._entries.values() if is_participant(e) and e.section_id in order)
        shown = sorted(
            ((entry, visible.player(entry)) for entry in entries),
            key=lambda it: (order[it[0].section_id], -(it[1].rating or 0), it[1].name.sort_key),
        )
        return numbered(
            EntrantRow(
                key=entry.id,
                section_id=entry.section_id,
                number=0,
                name=str(player.name),
                title=player.title,
                rating=player.rating,
                provisional=visible.is_provisional(entry),
                team=player.team,
                byes=[*map(str, entry.byes)],
            )
            for entry, player in shown
        )

    @cached_property
    def cards(self) -> dict[str, PlayerCard]:
        """Someone who has changed section has the card of the one that they are in now."""
        rounds = {section.id: section.round for section in self._sections if section.rounds}
        cards = {
            row.key: PlayerCard(
                *(row.key, row.section_id, row.name, row.title, row.rating, row.team),
                games=[],
                round=rounds.get(row.section_id),
            )
            for row in self._entrants
        }
        for section in self.section_lists:
            for card in section.cards:
                entry = self._entries.get(card.key)
                if card.key not in cards or (entry and entry.section_id == card.section_id):
                    cards[card.key] = card
        return cards

    @cached_property
    def families(self) -> dict[str, list[Entry]]:
        found = defaultdict(list)
        for entry in self._entries.values():
            if entry.email:
                found[family_id_of(self._ctx, entry)].append(entry)
        return dict(found)

    def _family_rows(self) -> list[FamilyRow]:
        return [FamilyRow(key, [each.id for each in its]) for key, its in self.families.items()]

    def _by_key(self, rows: Iterable[PlayerCard | FamilyRow]) -> list[list[object]]:
        people = len(self.cards)
        pieces: list[list[object]] = [[] for _ in range(lists.pieces_of_cards(people))]
        for row in rows:
            pieces[lists.piece_with_card(row.key, people) - 1].append(row)
        return pieces

    def _names(self) -> list[NameRow]:
        cards = sorted(self.cards.values(), key=lambda card: (name_order(card.name), card.key))
        return [NameRow(card.key, card.name, card.team) for card in cards]

    def _keys_in(self, category: Category) -> list[str]:
        who_is_in = WhoIsIn(category, self.tournament.starts_on, self.standings.scoring.team_event)
        return sorted(key for key, who in self._candidates.items() if who_is_in.includes(who))

    @cached_property
    def _candidates(self) -> dict[str, Candidate]:
        """A line of the standings speaks for its entry, since prizes are settled on it."""
        entries = filter(is_participant, self._entries.values())
        return {entry.id: Candidate.entered(self.tournament, entry) for entry in entries} | {
            section.key_of(line, line.start): Candidate.placed(line)
            for section in self._sections
            for line in section.players
        }
