"""Pairs one round, from a results file or from a position."""

import sys
from collections.abc import Mapping
from pathlib import Path

from chalicelib.core.fields import tidy_line
from chalicelib.pairing.answer import Pairing
from chalicelib.pairing.engines import pair, pair_round
from chalicelib.pairing.limits import MOST_IN_A_JOB
from chalicelib.pairing.request import PairingRequest, PairingRules
from chalicelib.results.crosstable import Colour, Crosstable, Game, Result
from chalicelib.tournaments.models import MOST_ROUNDS
from infra.commands.output import print_json, print_table
from infra.commands.position import Position, as_round
from infra.commands.reading import read_json, read_results_file
from infra.errors import CommandError


def show_pairing(
    path: Path,
    system: str,
    number: int | None,
    total: int | None,
    toss: str | None,
    *,
    section: str | None,
    as_json: bool,
) -> None:
    rules, first_colour = PairingRules(system), Colour(toss) if toss else None
    if not all(1 <= each <= MOST_ROUNDS for each in (number, total) if each is not None):
        raise CommandError(f"--round and --rounds go from 1 to {MOST_ROUNDS}.")
    if path.suffix.lower() == ".json":
        if rules is not PairingRules.USCHESS:
            raise CommandError("A position has too little history for FIDE's rules. Give a TRF.")
        position = read_json(path, Position)
        if number not in (None, position.round):
            raise CommandError(f"This position is of round {position.round}.")
        _check(rules, position.round, total, len(position.players))
        pairing = pair_round(rules, as_round(position, total, first_colour or Colour.WHITE))
        _show(position.round, pairing, {}, as_json=as_json)
        return
    table = read_results_file(path, section).table
    request = _request(table, rules, number or table.rounds_paired + 1, total, first_colour)
    names = {player.start: player.name for player in table.players}
    _show(request.round, pair(request), names, as_json=as_json)


def _check(rules: PairingRules, number: int, total: int | None, players: int) -> None:
    if total and number > total:
        raise CommandError(f"There is no round {number} in an event of {total}.")
    if not 2 <= players <= MOST_IN_A_JOB[rules]:
        raise CommandError(
            f"These rules pair 2 to {MOST_IN_A_JOB[rules]:,} players, not {players:,}."
        )


def _request(
    table: Crosstable, rules: PairingRules, number: int, total: int | None, toss: Colour | None
) -> PairingRequest:
    if number > table.rounds_paired + 1:
        raise CommandError(
            f"Round {table.rounds_paired + 1} has to be paired before round {number}."
        )
    playing = [each.start for each in table.players if _takes_part(each.games.get(number))]
    _check(rules, number, total, len(playing))
    return PairingRequest(
        rules=rules,
        round=number,
        # FIDE's last round has rules of its own, so a round is the last only if we are told so.
        total_rounds=total or max(table.rounds, number + 1),
        players=table.players,
        playing=playing,
        first_colour=toss or _toss_in(table),
        booked_byes=[
            player.start
            for player in table.players
            if any(n > number and g.result is Result.HALF_BYE for n, g in player.games.items())
        ],
    )


def _takes_part(game: Game | None) -> bool:
    return not game or bool(game.opponent) or game.result is Result.PAIRING_BYE


def _toss_in(table: Crosstable) -> Colour:
    """As round 1 shows it, where colours alternate down the boards."""
    games = (player.game(1) for player in table.players if _takes_part(player.game(1)))
    shown = (
        (game.colour is Colour.WHITE) == (at % 2 == 0)
        for at, game in enumerate(games)
        if game.colour
    )
    return Colour.WHITE if next(shown, True) else Colour.BLACK


def _show(number: int, pairing: Pairing, names: Mapping[int, str], *, as_json: bool) -> None:
    warnings = [each.say(names) for each in pairing.warnings]
    if as_json:
        boards = [
            {
                "number": at,
                "white": board.white,
                "black": board.black,
                "why": [{"rule": each.rule, "text": each.say(names)} for each in board.why],
            }
            for at, board in enumerate(pairing.boards, 1)
        ]
        print_json({"round": number, "boards": boards, "bye": pairing.bye, "warnings": warnings})
        return
    rows: list[list[object]] = [
        [at, board.white, names.get(board.white, ""), board.black, names.get(board.black, "")]
        for at, board in enumerate(pairing.boards, 1)
    ]
    if pairing.bye:
        rows.append(["Bye", pairing.bye, names.get(pairing.bye, ""), "", ""])
    print(f"Round {number}")
    print_table(["Board", "No.", "White", "No.", "Black"], rows)
    for warning in warnings:
        print(f"Warning: {tidy_line(warning)}", file=sys.stderr)
