"""One event's bonuses, as its admins see them."""

from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from typing import Any

from pydantic import Field

from chalicelib.core.models import View, find
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.seasons.board.plays import plays_in
from chalicelib.seasons.board.read_event import score_of
from chalicelib.seasons.models import Season, SeasonEvent
from chalicelib.seasons.points.bonus_rules import Play, Rule, awards, earned_by
from chalicelib.seasons.points.conditions import select
from chalicelib.seasons.points.decimals import ZERO, rounded
from chalicelib.seasons.points.event_points import EXTRA
from chalicelib.seasons.views import BonusFieldView, RuleView
from chalicelib.standings.tables import Standings
from chalicelib.tournaments.models import Tournament


class FieldInEvent(BonusFieldView):
    enabled: bool


class RuleInEvent(RuleView):
    enabled: bool


class BonusRow(View):
    entry_id: str
    name: str
    rating: int | None
    section: str
    place: int | None
    points: Decimal | None = Field(
        description="Null for a player who has no score in the standings."
    )
    replaced_by: str | None = Field(description="Whoever finished in this player's slot.")
    manual: dict[str, Decimal] = Field(description="By code, whether the field is on or off.")
    automatic: dict[str, Decimal] = Field(description="By rule id.")
    matches: list[str] = Field(description="The rules that match, even those off or held back.")
    earned: dict[str, Decimal] = Field(description="For attendance and upsets, even if off.")
    extra: Decimal | None
    total: Decimal = Field(description="Of the bonuses that count, without the points.")


class EventBonuses(View):
    tournament_id: str
    name: str
    held_on: date
    provisional: bool = Field(description="Automatic awards follow the results until completion.")
    fields: list[FieldInEvent]
    rules: list[RuleInEvent] = Field(description="Those that this event is scored by.")
    rows: list[BonusRow]
    lines_without_entry: int = Field(description="They hold a place, but take no season points.")
    version: int


def bonus_sheet(
    season: Season,
    event: SeasonEvent,
    tournament: Tournament,
    standings: Standings,
    entries: Sequence[Entry],
) -> EventBonuses:
    rules = season.scoring_of(event).rules
    placed = dict(_placed(standings, rules, event.disabled))
    by_id = {entry.id: entry for entry in sorted(entries, key=lambda e: e.player.name.sort_key)}
    others = [
        entry.id
        for entry in by_id.values()
        if entry.id not in placed
        and (entry.status is EntryStatus.REGISTERED or entry.id in event.bonuses)
    ]
    return EventBonuses(
        tournament_id=tournament.id,
        name=tournament.name,
        held_on=tournament.starts_on,
        provisional=not standings.is_completed,
        fields=[
            FieldInEvent.showing(field, enabled=field.id not in event.disabled)
            for field in season.event_fields
        ],
        rules=[
            RuleInEvent.of(
                rule.but(name=(find(season.scoring.rules, rule.id) or rule).name),
                enabled=rule.id not in event.disabled,
            )
            for rule in rules
        ],
        rows=[
            _row(season, event, tournament, by_id[entry_id], placed.get(entry_id, {}))
            for entry_id in [*placed, *others]
            if entry_id in by_id
        ],
        lines_without_entry=sum(player.entry_id not in by_id for player in standings.players),
        version=event.bonuses_version,
    )


def _placed(
    standings: Standings, rules: list[Rule], disabled: list[str]
) -> Iterator[tuple[str, dict[str, Any]]]:
    by_standings = [rule for rule in rules if not rule.goes_by_games]
    switched_on = [rule for rule in by_standings if rule.id not in disabled]

    def bonuses(won: list[Rule], matches: list[str], play: Play) -> dict[str, Any]:
        earned = {rule.id: rule.bonus for rule in earned_by(play, rules)}
        counting = {rule_id: bonus for rule_id, bonus in earned.items() if rule_id not in disabled}
        automatic = {rule.id: rule.bonus for rule in won} | counting
        return {"automatic": automatic, "matches": [*matches, *earned], "earned": earned}

    for section in standings.sections:
        scores = [score_of(player) for player in section.players]
        places = [player.place for player in section.players]
        matching = {r.id: select(scores, r.conditions, r.match, places) for r in by_standings}
        won, plays = awards(scores, switched_on, places), plays_in(section)
        for position, player in enumerate(section.players):
            matches = [each for each in matching if position in matching[each]]
            result = {"section": section.name, "place": player.place, "points": scores[position]}
            if player.entry_id:
                yield (
                    player.entry_id,
                    result | bonuses(won[position], matches, plays[player.entry_id]),
                )
            for entry_id in filter(None, (earlier.entry_id for earlier in player.replaced)):
                came = bonuses([], [], Play(plays[entry_id].attended))
                yield entry_id, {"section": section.name, "replaced_by": player.name} | came


def _row(
    season: Season, event: SeasonEvent, tournament: Tournament, entry: Entry, placed: dict[str, Any]
) -> BonusRow:
    section = tournament.section_even_if_removed(entry.section_id)
    typed = event.bonuses.get(entry.id, {})
    fields = [field for field in season.event_fields if field.id in typed]
    counting = [typed[field.id] for field in fields if field.id not in event.disabled]
    automatic = placed.get("automatic", {})
    return BonusRow(
        entry_id=entry.id,
        name=str(entry.player.name),
        rating=section.rating_of(entry.player),
        section=placed.get("section", section.name),
        place=placed.get("place"),
        points=placed.get("points"),
        replaced_by=placed.get("replaced_by"),
        manual={field.code: typed[field.id] for field in fields},
        automatic=automatic,
        matches=placed.get("matches", []),
        earned=placed.get("earned", {}),
        extra=typed.get(EXTRA),
        total=rounded(sum([*counting, *automatic.values()], typed.get(EXTRA, ZERO))),
    )
