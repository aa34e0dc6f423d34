from pathlib import Path

from chalicelib.core.money import Currency, Money
from chalicelib.prizes.awarding.distribute import distribute
from chalicelib.prizes.awarding.terms import Award, Distribution
from chalicelib.prizes.awarding.wording import say_award, say_money, say_score, say_won
from chalicelib.prizes.prize_file import PrizeFile
from infra.commands.output import print_json, print_table
from infra.commands.reading import read_json


def show_prizes(path: Path, *, as_json: bool) -> None:
    event = read_json(path, PrizeFile)
    outcome = distribute(event.contests(), event.terms())
    if as_json:
        print_json(_as_json(outcome, event.currency))
        return
    won = [
        (
            award.list_id,
            _place(award),
            award.player.name,
            say_score(award.player.points),
            say_won(award, event.currency),
            " ".join(award.why),
        )
        for award in outcome.awards
    ]
    left = [
        (p.list_id, p.place, "Unawarded", "", say_award(p.amount, p.trophy, event.currency), p.why)
        for p in outcome.unawarded
    ]
    print_table(["List", "Place", "Player", "Points", "Prize", "Why"], won + left)
    total, fund = (say_money(each, event.currency) for each in (outcome.total, outcome.fund))
    print(f"\nTotal: {total} of a fund of {fund}")
    for warning in outcome.warnings:
        print(f"Warning: {warning}")


def _place(award: Award) -> int | str:
    if award.medal:
        return ""
    return f"={award.shared_place}" if award.shared_place else award.place


def _as_json(outcome: Distribution, currency: Currency) -> dict[str, object]:
    def decimal(minor: int) -> str:
        return Money(minor=minor, currency=currency).decimal

    awards = [
        {
            "list": award.list_id,
            "place": award.place,
            "shared_place": award.shared_place,
            "player": award.player.id,
            "amount": decimal(award.amount),
            "trophy": award.trophy,
            "medal": award.medal,
            "why": award.why,
        }
        for award in outcome.awards
    ]
    unawarded = [
        {
            "list": prize.list_id,
            "place": prize.place,
            "amount": decimal(prize.amount),
            "trophy": prize.trophy,
            "why": prize.why,
        }
        for prize in outcome.unawarded
    ]
    totals = {"total": decimal(outcome.total), "fund": decimal(outcome.fund)}
    return {"awards": awards, "unawarded": unawarded, **totals, "warnings": outcome.warnings}
