"""Positions and whole random events, for the pairing engines."""

from dataclasses import replace
from fractions import Fraction
from random import Random

from chalicelib.pairing.contenders import Contender, PastRound, RoundToPair
from chalicelib.pairing.engines import pair, pair_round, pair_teams
from chalicelib.pairing.line_ups import seeded
from chalicelib.pairing.request import PairingRequest, PairingRules, TeamPairingRequest, TeamSystem
from chalicelib.results.boards import Outcome, games_on
from chalicelib.results.crosstable import Colour, Game, Participant, Result

USCHESS, DUTCH = PairingRules.USCHESS, PairingRules.FIDE_DUTCH
_ROUNDS = {
    "W": PastRound(Result.DRAW, colour=Colour.WHITE),
    "B": PastRound(Result.DRAW, colour=Colour.BLACK),
    "x": PastRound(Result.ZERO_BYE),
}


def card(rating, colours="", score=0, met=(), **more):
    past = [_ROUNDS[letter] for letter in colours]
    return dict(rating=rating, past=past, carried=int(2 * score), met=dict.fromkeys(met, 1), **more)


def position(*cards, **options):
    """Pairs by the US Chess rules. The cards are numbered from 1."""
    number = max(len(each["past"]) for each in cards) + 1
    contenders = [Contender(start=start, **each) for start, each in enumerate(cards, 1)]
    to_pair = RoundToPair(number=number, total=number, contenders=contenders, **options)
    return pair_round(USCHESS, to_pair)


def boards(pairing):
    return [(board.white, board.black) for board in pairing.boards]


def meetings(pairing):
    return {tuple(sorted(board)) for board in boards(pairing)}


def warned(pairing):
    return [warning.rule for warning in pairing.warnings]


class Swiss:
    """An event that is paired and played, round after round."""

    def __init__(self, size, rounds, rules, **options):
        self.players = [Participant(n, f"Player {n}", 2400 - n * 10) for n in range(1, size + 1)]
        self.rounds, self.rules, self.options = rounds, rules, options
        self.played = 0

    def request(self, **options):
        asked = {"playing": [each.start for each in self.players]} | self.options | options
        return PairingRequest(
            rules=self.rules,
            round=self.played + 1,
            total_rounds=self.rounds,
            players=self.players,
            **asked,
        )

    def pair(self, **options):
        return pair(self.request(**options))

    def record(self, on_boards, bye=None, outcome=None):
        """Unless `outcome` says otherwise, the lower start number wins."""
        self.played += 1
        for number, (white, black) in enumerate(on_boards, 1):
            usual = Outcome.WHITE_WINS if white < black else Outcome.BLACK_WINS
            result = outcome(white, black) if outcome else usual
            for start, game in games_on(number, white, black, result).items():
                self.players[start - 1].games[self.played] = game
        if bye:
            self.players[bye - 1].games[self.played] = Game(Result.PAIRING_BYE)

    def play(self, outcome=None, **options):
        pairing = self.pair(**options)
        self.record(boards(pairing), pairing.bye, outcome)
        return pairing


def random_event(seed, size, rounds, rules, teams=0, engine=pair, **options):
    """Yields each round's request and pairing. Players come, go, rest and forfeit."""
    chance = Random(seed)
    event = Swiss(size, rounds, rules, bye_points=chance.choice([1, 1, Fraction(1, 2)]), **options)
    event.players = [
        replace(
            each,
            rating=chance.randint(100, 2400) if chance.random() < 0.93 else None,
            team=f"School {min(chance.choices(range(teams), k=2))}" if teams else None,
        )
        for each in event.players
    ]
    first = {each.start: 1 + (chance.random() < 0.06) for each in event.players}
    last = {n: chance.randint(2, rounds) if chance.random() < 0.1 else rounds for n in first}

    def outcome(white, black):
        if chance.random() < 0.05:
            forfeits = [Outcome.WHITE_FORFEITS, Outcome.BLACK_FORFEITS, Outcome.BOTH_FORFEIT]
            return chance.choice(forfeits)
        ours, theirs = (event.players[start - 1].rating or 800 for start in (white, black))
        lead = ours - theirs + chance.gauss(0, 300)
        decided = Outcome.WHITE_WINS if lead > 0 else Outcome.BLACK_WINS
        return decided if abs(lead) > 70 else Outcome.DRAW

    for number in range(1, rounds + 1):
        present = [start for start in first if first[start] <= number <= last[start]]
        resting = {start for start in present if chance.random() < 0.04}
        request = event.request(
            playing=[start for start in present if start not in resting],
            late=[start for start in first if first[start] > 1],
        )
        pairing = engine(request)
        yield request, pairing
        event.record(boards(pairing), pairing.bye, outcome)
        for start in resting:
            event.players[start - 1].games[number] = Game(Result.HALF_BYE)


class League:
    """Teams A, B, C and so on, each with two boards and a reserve. A has players 1, 2 and 3."""

    def __init__(self, teams, rounds, system=TeamSystem.SWISS):
        self.players = [
            Participant(at + 1, "", 2400 - at, team=chr(65 + at // 3), board=at % 3 + 1)
            for at in range(3 * teams)
        ]
        self.rounds, self.system, self.played = rounds, system, 0

    def play(self, absent=(), outcome=None, **options):
        self.played += 1
        pairing = pair_teams(
            TeamPairingRequest(
                system=self.system,
                round=self.played,
                total_rounds=self.rounds,
                players=self.players,
                playing=[each.start for each in self.players if each.start not in absent],
                teams=seeded(self.players, 2),
                boards=2,
                **options,
            )
        )
        for white, black in (b for match in pairing.matches for b in match.boards if all(b)):
            usual = Outcome.WHITE_WINS if white < black else Outcome.BLACK_WINS
            for start, game in games_on(1, white, black, outcome() if outcome else usual).items():
                self.players[start - 1].games[self.played] = game
        for each in self.players:
            if each.team == pairing.bye and each.board <= 2:
                each.games[self.played] = Game(Result.HALF_BYE)
        return pairing
