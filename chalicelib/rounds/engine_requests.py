"""From a section as it stands to what an engine is asked, and from its answer to a draft."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from chalicelib.core.errors import Conflict
from chalicelib.pairing import engines, limits
from chalicelib.pairing.answer import PairingReason, WarningKind
from chalicelib.pairing.line_ups import line_ups, seeded
from chalicelib.pairing.request import PairingRequest, TeamPairingRequest, TeamSystem
from chalicelib.players.names import fold
from chalicelib.registrations.models import ByeKind
from chalicelib.results.crosstable import Colour, Result
from chalicelib.results.section_results import SectionInPlay
from chalicelib.results.who_plays import RoundField
from chalicelib.rounds.models import DraftBoard, RoundDraft
from chalicelib.rounds.recent_games import RecentGames
from chalicelib.tournaments.formats import PairingRules, SectionFormat


@dataclass(frozen=True)
class ToPair:
    in_play: SectionInPlay
    field: RoundField
    rules: PairingRules

    @property
    def is_of_teams(self) -> bool:
        return self.in_play.book.scoring.team_event

    @property
    def teams_present(self) -> list[str]:
        teams = line_ups(p for p in self.field.table.players if p.start not in self.field.out)
        return sorted(str(members[0].team) for members in teams.values())

    def fits_a_request(self) -> bool:
        """Refuses a field that is too large even for the work function."""
        size, kind = len(self.field.playing), "players"
        quick, most = limits.MOST_IN_A_REQUEST[self.rules], limits.MOST_IN_A_JOB[self.rules]
        if self.is_of_teams:
            size, kind = len(self.teams_present), "teams"
            quick, most = limits.MOST_TEAMS_IN_A_REQUEST, limits.MOST_TEAMS_IN_A_JOB
        if size > most:
            message = f"These rules pair at most {most:,} {kind} in a section. Split the section."
            raise Conflict("limit_reached", message)
        if size < 2:
            advice = " Set the team lineups first." if self.is_of_teams else ""
            raise Conflict("too_few_players", f"Fewer than two {kind} are there to pair.{advice}")
        return size <= quick

    def paired(self, draft: RoundDraft, toss: Colour, recent: RecentGames) -> RoundDraft:
        if self.is_of_teams:
            return self._teams_paired(draft, toss)
        starts = {entry.id: start for start, entry in self.field.entries.items()}
        asked = self.request(toss, bye=starts.get(draft.chosen_bye or ""))
        apart, had_bye = [*asked.apart, *recent.met], [*asked.had_bye, *recent.had_bye]
        pairing = engines.pair(replace(asked, apart=apart, had_bye=had_bye))
        boards = (DraftBoard(white=b.white, black=b.black, why=b.why) for b in pairing.boards)
        return draft.but(
            boards=[*map(recent.applied_to, boards)],
            bye=pairing.bye,
            why_bye=pairing.why_bye,
            team_byes={},
            notes=[each for each in pairing.warnings if each.rule == WarningKind.OTHER_RULES],
        )

    def request(self, toss: Colour = Colour.WHITE, bye: int | None = None) -> PairingRequest:
        section, field = self.in_play.section, self.field
        starts = {entry.id: start for start, entry in field.entries.items()}
        announced, played = section.announced(field.round), field.table.players
        return PairingRequest(
            rules=self.rules,
            round=field.round,
            total_rounds=self._total_rounds,
            players=played,
            playing=field.playing,
            first_colour=toss,
            team_mates=section.team_mates,
            apart=self._kept_apart(),
            re_entries=dict(self._re_entries(starts)),
            late=self._late(),
            booked_byes=[
                start
                for start, entry in field.entries.items()
                if any(b.kind is ByeKind.HALF and b.round > announced for b in entry.byes)
            ],
            bye=bye,
            had_bye=[p.start for p in played if any(g.odd_one_out for g in p.games.values())],
            accelerated=section.accelerated,
            double=section.games_a_round == 2,
        )

    @property
    def _total_rounds(self) -> int:
        """With no number announced, no round is the last."""
        return self.in_play.rounds or self.field.round + self.in_play.section.games_a_round

    def _kept_apart(self) -> list[tuple[int, int]]:
        starts = {entry.id: start for start, entry in self.field.entries.items()}
        return [
            (start, starts[other])
            for start, entry in self.field.entries.items()
            for other in entry.apart_from
            if other in starts
        ]

    def _late(self) -> list[int]:
        """Those who entered after round 1 was due to start."""
        times = self.in_play.tournament.as_for(self.in_play.section.id).round_times
        if not (due := times[0] if times else None):
            return []
        return [n for n, entry in self.field.entries.items() if entry.created_at > due]

    def _re_entries(self, starts: dict[str, int]) -> Iterator[tuple[int, set[int]]]:
        lines, entries = self.field.table.by_start, self.in_play.entries
        for start, entry in self.field.entries.items():
            met, earlier = set(), entries.get(entry.re_entry_of or "")
            while earlier:
                games = lines[starts[earlier.id]].games.values() if earlier.id in starts else ()
                met |= {g.opponent for g in games if g.opponent and not g.is_forfeit}
                earlier = entries.get(earlier.re_entry_of or "")
            if met:
                yield start, met

    def _teams_paired(self, draft: RoundDraft, toss: Colour) -> RoundDraft:
        section, players = self.in_play.section, self.field.table.players
        members = line_ups(players)
        boards = section.team_boards or Counter(map(len, members.values())).most_common(1)[0][0]
        known = [name for name in draft.teams if fold(name) in members]
        teams = known + [t for t in seeded(players, boards) if fold(t) not in map(fold, known)]
        team_of = {each.start: name for name, them in members.items() for each in them}
        is_swiss = section.format is SectionFormat.SWISS
        pairing = engines.pair_teams(
            TeamPairingRequest(
                system=TeamSystem.SWISS if is_swiss else TeamSystem.ROUND_ROBIN,
                round=self.field.round,
                total_rounds=self._total_rounds,
                players=players,
                playing=self.field.playing,
                teams=teams,
                boards=boards,
                unplayed=self.field.table.unplayed_matches,
                first_colour=toss,
                apart=[[team_of.get(n, "") for n in both] for both in self._kept_apart()],
                bye=draft.chosen_bye,
                accelerated=section.accelerated,
                double=section.games_a_round == 2,
            )
        )
        paired, byes = [], {}
        for match in pairing.matches:
            why = tuple(map(_as_it_is, [f"{match.white} against {match.black}.", *match.why]))
            for white, black in match.boards:
                if white and black:
                    paired.append(DraftBoard(white=white, black=black, why=why))
                elif alone := white or black:
                    byes[alone] = Result.FULL_BYE
        resting = [p.start for p in members.get(fold(pairing.bye or ""), [])]
        present = [start for start in resting if start not in self.field.out]
        worth = Result.FULL_BYE if section.team_bye_wins else Result.HALF_BYE
        byes |= dict.fromkeys(present[:boards], worth)
        notes = [*pairing.warnings, *(f"{name} has no match." for name in pairing.idle)]
        return draft.but(
            boards=paired, bye=None, team_byes=byes, teams=teams, notes=[*map(_as_it_is, notes)]
        )


def _as_it_is(words: str) -> PairingReason:
    """A team's name may have braces."""
    return PairingReason("", words.replace("{", "{{").replace("}", "}}"))
