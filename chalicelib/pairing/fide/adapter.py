"""All that knows gacrux. It takes a tournament as untyped dictionaries, numbered from 1."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple

from gacrux.gacruxexeptions import GacruxNoLegalPairing  # type: ignore[import-untyped]
from gacrux.pairingdutch import pairing_dutch  # type: ignore[import-untyped]
from gacrux.pairingfideteam import pairing_fideteam  # type: ignore[import-untyped]

from chalicelib.pairing.acceleration import added_by_baku
from chalicelib.pairing.contenders import Contender, PastRound, RoundToPair
from chalicelib.results.crosstable import Colour, Result

Json = dict[str, Any]

_BYE = 0  # gacrux pairs the odd player with this number
_LETTERS = dict.fromkeys(Result, "Z") | {
    Result.WIN: "W",
    Result.DRAW: "D",
    Result.LOSS: "L",
    Result.FORFEIT_WIN: "W",
    Result.FULL_BYE: "W",
    Result.HALF_BYE: "D",
    Result.PAIRING_BYE: "P",
}


class FideBoard(NamedTuple):
    white: Contender
    black: Contender
    halves: tuple[int, int]  # the scores that they were paired on
    colour_rule: str


class FideRound(NamedTuple):
    boards: list[FideBoard]
    bye: Contender | None


@dataclass(frozen=True)
class MatchScores:
    """What a team Swiss needs besides the match points."""

    boards: int
    game_halves: Mapping[int, list[int]]  # by team and round


def ask_gacrux(to_pair: RoundToPair, matches: MatchScores | None = None) -> FideRound | None:
    """None when FIDE's rules allow no pairing."""
    if not any(each.start != to_pair.bye for each in to_pair.playing):
        return FideRound([], to_pair.by_start.get(to_pair.bye or 0))
    seeded = sorted(to_pair.contenders, key=lambda each: each.seed)
    numbers = {each.start: number for number, each in enumerate(seeded, 1)}
    tournament = _tournament(to_pair, numbers)
    if matches:
        tournament |= _as_teams(tournament, seeded, matches)
    system = pairing_fideteam if matches else pairing_dutch
    engine = system(tournament, to_pair.number, {"experimental": [], "verbose": 0})
    try:
        brackets = engine.compute_pairing(False)
    except GacruxNoLegalPairing:
        return None
    boards, bye = [], to_pair.by_start.get(to_pair.bye or 0)
    pairs = [pair for bracket in brackets for pair in bracket["pairs"]]
    for pair in sorted(pairs, key=lambda pair: pair["board"]):
        if pair["b"] == _BYE:
            bye = seeded[pair["w"] - 1]
            continue
        white, black = (int(2 * engine.competitors[pair[side]]["acc"]) for side in "wb")
        both = seeded[pair["w"] - 1], seeded[pair["b"] - 1]
        boards.append(FideBoard(*both, (white, black), pair["colorrule"]))
    paired = FideRound(boards, bye)
    return paired if _is_sound(to_pair, paired) else None


def _is_sound(to_pair: RoundToPair, paired: FideRound) -> bool:
    seated = [each for board in paired.boards for each in (board.white, board.black)]
    starts = sorted(each.start for each in [*seated, paired.bye] if each)
    rematch = any(board.white.met.get(board.black.start) for board in paired.boards)
    return starts == sorted(each.start for each in to_pair.playing) and not rematch


def _tournament(to_pair: RoundToPair, numbers: Mapping[int, int]) -> Json:
    win = _points(to_pair.win)
    scores = {"W": win, "D": win / 2, "P": win, "L": Decimal(0), "Z": Decimal(0)}
    now = {"firstRound": to_pair.number, "lastRound": to_pair.number}
    return {
        "tournamentType": "Swiss",
        "teamTournament": False,
        "numRounds": to_pair.total,
        "currentRound": to_pair.number - 1,
        "topColor": to_pair.first_colour[0],
        "scoreSystem": {"game": scores},
        "competitors": [_competitor(to_pair, start, number) for start, number in numbers.items()],
        "gameList": list(_games(to_pair, numbers)),
        "accelerated": {"values": list(_acceleration(to_pair))},
        "prohibited": [now | {"competitors": pair} for pair in _barred(to_pair, numbers)],
    }


def _competitor(to_pair: RoundToPair, start: int, number: int) -> Json:
    player = to_pair.by_start[start]
    return {
        "cid": number,
        "rank": number,
        "random": number,
        "present": player.is_playing and start != to_pair.bye,
        "adjust": [],
    }


def _games(to_pair: RoundToPair, numbers: Mapping[int, int]) -> Iterator[Json]:
    def side(player: Contender, past: PastRound) -> Json:
        score = _points(past.halves)
        return {"cid": numbers[player.start], "result": _LETTERS[past.result], "score": score}

    for player in to_pair.contenders:
        for at, past in enumerate(player.past):
            played = past.was_played or past.result is Result.PAIRING_BYE
            game = {"round": at + 1, "played": played, "white": side(player, past), "black": None}
            other = to_pair.by_start.get(past.opponent or 0)
            if not other or other.past[at].opponent != player.start:
                yield game
            elif _sits_first(player, at) < _sits_first(other, at):
                yield game | {"black": side(other, other.past[at])}


def _sits_first(player: Contender, at: int) -> tuple[bool, int]:
    """An imported forfeit, or even a game, may have no colours, and gacrux needs some."""
    return player.past[at].colour is not Colour.WHITE, player.start * (-1) ** at


def _acceleration(to_pair: RoundToPair) -> Iterator[Json]:
    top, added = added_by_baku(to_pair)
    for number, halves in enumerate(added, 1):
        yield {
            "firstRound": number,
            "lastRound": number,
            "firstCompetitor": 1,
            "lastCompetitor": len(top),
            "gamePoints": _points(halves),
            "matchPoints": _points(halves),
        }


def _barred(to_pair: RoundToPair, numbers: Mapping[int, int]) -> Iterator[tuple[int, int]]:
    for player in to_pair.playing:
        if player.had_bye:
            yield _BYE, numbers[player.start]
        mates = (
            other.start
            for other in (to_pair.playing if player.team else ())
            if to_pair.keeps_team_mates_apart(player, other)
        )
        for start in {*player.met, *player.apart, *mates} & numbers.keys():
            if start > player.start and frozenset((start, player.start)) not in to_pair.conceded:
                yield numbers[player.start], numbers[start]


def _as_teams(tournament: Json, seeded: list[Contender], matches: MatchScores) -> Json:
    """Each team gets one player, whose one game in a match scores all of the team's points."""

    def with_game_points(match: Json, side: str) -> Json:
        halves = matches.game_halves[seeded[match[side]["cid"] - 1].start][match["round"] - 1]
        return {**match[side], "score": _points(halves)}

    games, listed = [], []
    for key, match in enumerate(tournament["gameList"], 1):
        listed.append(match | {"id": -key, "games": [key] if match["black"] else []})
        if match["black"]:
            sides = {side: with_game_points(match, side) for side in ("white", "black")}
            games.append(match | sides | {"id": key, "board": 1})
    scores, all_boards = tournament["scoreSystem"]["game"], Decimal(matches.boards)
    unplayed = {"FG": all_boards, "HG": all_boards / 2, "PG": all_boards / 2, "ZG": Decimal(0)}
    return {
        "teamTournament": True,
        "teamSize": matches.boards,
        "scoreSystem": {"game": scores, "match": scores | unplayed},
        "competitors": [
            team | {"cplayers": [{"cid": team["cid"], "teamId": team["cid"]}]}
            for team in tournament["competitors"]
        ],
        "gameList": games,
        "matchList": listed,
    }


def _points(halves: int) -> Decimal:
    return Decimal(halves) / 2
