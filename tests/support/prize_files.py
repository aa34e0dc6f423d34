"""Prize files written briefly, for testing the rules."""

from collections import Counter

from chalicelib.core.decoding import decode
from chalicelib.prizes.awarding.distribute import distribute
from chalicelib.prizes.prize_file import PrizeFile


def prize_file(standings, *lists, **terms):
    """Standings are like "Ann 4 U12, Bo 3.5": a name, the points and any categories."""
    rows = [row.split() for row in standings.split(",") if row]
    players = [
        {"id": name, "rank": rank, "points": points, "categories": categories}
        for rank, (name, points, *categories) in enumerate(rows, 1)
    ]
    return {"players": players, "lists": list(lists), **terms}


def prizes(name, *amounts, **more):
    """The list called Open is for everyone, and any other for the category of its name."""
    return {"id": name, "category": None if name == "Open" else name, "amounts": amounts, **more}


def outcome_of(data):
    event = decode(PrizeFile, data)
    return distribute(event.contests(), event.terms())


def settle(standings, *lists, **terms):
    return outcome_of(prize_file(standings, *lists, **terms))


def cents(outcome):
    totals = Counter()
    for award in outcome.awards:
        totals[award.player.id] += award.amount
    return dict(+totals)


def paid(outcome):
    return {name: amount / 100 for name, amount in cents(outcome).items()}


def won(outcome):
    return [(award.list_id, award.place, award.player.id) for award in outcome.awards]


def why(outcome, name):
    return " ".join(next(award.why for award in outcome.awards if award.player.id == name))
