"""Crosstables for tests and benchmarks: written as a wall chart, or played out at random."""

import random
from dataclasses import replace
from datetime import date

from chalicelib.core.money import Currency, Money
from chalicelib.players.models import PlayerDetails
from chalicelib.players.names import parse_name
from chalicelib.registrations.models import Entry
from chalicelib.results.boards import Outcome, games_on
from chalicelib.results.crosstable import Crosstable, Game, Participant, Result, score_after
from chalicelib.results.files.trf_writer import write_trf
from chalicelib.results.files.wall_chart import read_cell
from chalicelib.results.models import Results, Scoring, Substitution
from chalicelib.standings.tabulate import tabulate
from chalicelib.tournaments.models import Section


def chart(text, *, round_robin=False, **details):
    """Lines such as `Ada 1500 W2w L3b H`. `details` are lists of values, one for each line."""
    players = []
    for start, line in enumerate(text.strip().splitlines(), 1):
        name, rating, *cells = line.split()
        games = {n: game for n, cell in enumerate(cells, 1) if (game := read_cell(cell))}
        more = {field: values[start - 1] for field, values in details.items()}
        players.append(
            Participant(start, name.replace("_", " "), int(rating) or None, games=games, **more)
        )
    return Crosstable(players, round_robin)


def as_trf(table, ranks=None):
    return write_trf(
        table, ranks or {}, name="Spring Open", starts_on=date(2027, 3, 13), rounds=None
    )


def random_swiss(size, rounds, seed=1):
    """Paired by score, with byes, absences and forfeits."""
    chance = random.Random(seed)
    players = [
        Participant(n, f"Family{n}, Given", chance.randint(800, 2600)) for n in range(1, size + 1)
    ]
    for number in range(1, rounds + 1):
        present = []
        for player in players:
            if chance.random() < 0.04:
                player.games[number] = Game(chance.choice([Result.HALF_BYE, Result.ZERO_BYE]))
            else:
                present.append(player)
        present.sort(key=lambda player: (-score_after(player.games, number), chance.random()))
        if len(present) % 2:
            present.pop().games[number] = Game(Result.PAIRING_BYE)
        for white, black in zip(present[::2], present[1::2], strict=True):
            [outcome] = chance.choices(list(Outcome), [38, 24, 34, 2, 1, 1])
            for start, game in games_on(None, white.start, black.start, outcome).items():
                players[start - 1].games[number] = game
    return Crosstable(players)


def entry(entry_id, name=None, **details):
    return Entry(
        id=entry_id,
        tournament_id="spring",
        section_id="open",
        player=PlayerDetails(name=parse_name(name or entry_id), **details),
        status="registered",
        created_at="2027-01-11T18:00:00Z",
        amount_paid=Money.zero(Currency.USD),
    )


def tabulated(table, *substitutions, **scoring):
    """A section's standings. Everyone has an entry whose id is their name."""
    table = table.having(replace(line, entry_id=line.name) for line in table.players)
    names = {line.name for line in table.players} | {n for each in substitutions for n in each[:2]}
    changes = [
        Substitution(replaced_entry_id=old, entry_id=new, from_round=number)
        for old, new, number in substitutions
    ]
    [section] = tabulate(
        Section(id="open", name="Open"),
        Results(section_id="open", table=table, substitutions=changes),
        {name: entry(name) for name in names},
        Scoring(rules="fide-2026", **scoring),
    )
    return section
