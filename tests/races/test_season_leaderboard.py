"""Whatever is done to a season, its stored leaderboard is the one that a fresh start would give."""

import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from decimal import Decimal

import pytest

from chalicelib.core.decoding import decode
from chalicelib.seasons.points.base_points import BasePoints
from chalicelib.seasons.points.bonus_rules import Rule
from chalicelib.seasons.points.decimals import rounded
from chalicelib.seasons.points.dropped_results import Best
from chalicelib.seasons.points.event_points import EXTRA, Event, Finish, SeasonScoring, score_event
from chalicelib.seasons.points.player_total import Outside, summed, tally
from chalicelib.seasons.points.ranking import rank
from tests.support import results
from tests.support.person import accepted
from tests.support.seasons import EVERYONE, WINNER, Season

pytestmark = pytest.mark.xdist_group("races")

# The first player of each night turns out to be the same person.
NIGHTS = [
    ["Ada Ash", "Ben Birch", "Cy Cedar"],
    ["Adah Ash", "Ben Birch", "Di Dogwood"],
    ["Adie Ash", "Cy Cedar", "Di Dogwood", "Ben Birch"],
]
TERMS = [
    {"who": "all"},
    {"top": 2},
    {"when": [{"on": "points", "op": "tied"}]},
    {"when": [{"on": "place", "op": "=", "value": "last"}]},
]
BASES = [{"kind": "score"}, {"table": [5, 3, 2], "ties": "average"}, {"table": [4, 1]}]


@dataclass
class Night:
    event: object
    scores: dict
    scoring: SeasonScoring  # as it was when the night was first completed, or last recomputed
    completed: bool = True
    bonuses: dict = field(default_factory=dict)
    disabled: set = field(default_factory=set)


class Admin:
    """Does random things through the API, and keeps its own account of what should be so."""

    def __init__(self, club, dice):
        self.dice, self.world, self.api = dice, club.world, club.owner
        fields = [{"name": "Quiz"}, {"name": "Arena", "outside": True}]
        self.season = Season(club, rules=[WINNER, EVERYONE], fields=fields)
        self.path = self.season.path
        rules = zip(self.season.created["rules"], [WINNER, EVERYONE], strict=True)
        rules = [decode(Rule, terms | {"id": made["id"]}) for made, terms in rules]
        self.scoring, self.best, self.outside = (
            SeasonScoring(base=BasePoints(), rules=rules),
            Best(),
            [],
        )
        scores = [self.scores_for(names) for names in NIGHTS]
        self.nights = [Night(self.season.night(each), each, self.scoring) for each in scores]
        self.player = {row["name"]: row["player_id"] for row in self.season.rows()}

    def scores_for(self, names):
        scores = sorted((Decimal(self.dice.randint(0, 4)) / 2 for _ in names), reverse=True)
        return dict(zip(self.dice.sample(names, len(names)), scores, strict=True))

    def value(self):
        return Decimal(self.dice.randint(-10, 20)) / 10

    def reopen_or_complete(self, night):
        (results.reopen if night.completed else results.complete)(night.event)
        night.completed = not night.completed

    def correct(self, night):
        results.reopen(night.event)
        night.scores, night.completed = self.scores_for(list(night.scores)), True
        results.place(night.event, night.scores)
        results.complete(night.event)

    def relink(self, night):
        self.correct(night)
        self.api.delete(f"{self.path}/events/{night.event.id}")
        self.season.link(night.event)
        night.scoring, night.bonuses, night.disabled = self.scoring, {}, set()

    def award(self, night):
        name, value = self.dice.choice(list(night.scores)), self.value()
        code = None if "quiz" in night.disabled else self.dice.choice(["quiz", None])
        accepted(self.season.try_award(night.event, (name, code, str(value))))
        night.bonuses[name, code or EXTRA] = value

    def switch(self, night):
        part = self.dice.choice(["quiz", *(rule.id for rule in night.scoring.rules)])
        kind = "fields" if part == "quiz" else "rules"
        accepted(self.season.try_award(night.event, **{kind: {part: part in night.disabled}}))
        night.disabled ^= {part}

    def give_outside(self, night):
        name, value = self.dice.choice(list(night.scores)), self.value()
        bonus = {"player_id": self.player[name], "field": "arena", "value": str(value)}
        self.api.post(f"{self.path}/outside-bonuses", bonus)
        self.outside.append((name, value))

    def replace_a_rule(self, night):
        gone, *kept = self.dice.sample(self.scoring.rules, 2)
        self.api.delete(f"{self.path}/rules/{gone.id}")
        terms = {"name": "New", "bonus": str(self.value()), "stacks": self.dice.random() < 0.5}
        terms |= self.dice.choice(TERMS)
        added = decode(Rule, terms | {"id": self.api.post(f"{self.path}/rules", terms)["id"]})
        self.api.post(f"{self.path}/rules/{added.id}/move", {"direction": "up"})
        self.scoring = self.scoring.but(rules=[added, *kept])

    def change_settings(self, night):
        base, best = self.dice.choice(BASES), self.dice.choice([{}, {"count": 1}, {"percent": 50}])
        self.api.patch(self.path, {"base": base, "best": best})
        self.scoring = self.scoring.but(base=decode(BasePoints, base))
        self.best = decode(Best, best)

    def recompute(self, night):
        self.api.post(f"{self.path}/recomputation", {"recompute": True})
        for each in self.nights:
            each.scoring = self.scoring

    def merge(self, night):
        ids = sorted({self.player[names[0]] for names in NIGHTS})
        if len(ids) > 1:
            kept, duplicate = self.dice.sample(ids, 2)
            path = f"{self.season.club.path}/players/{kept}/merge"
            self.api.post(path, {"duplicate_id": duplicate})
            self.player = {
                n: kept if each == duplicate else each for n, each in self.player.items()
            }

    def from_scratch(self):
        events = [score_event(self.as_event(night)) for night in self.nights if night.completed]
        outside = [Outside(self.player[name], "arena", value) for name, value in self.outside]
        tallies = tally(events, outside, self.best)
        ranks = rank(tallies, [])
        return {t.player: (ranks[t.player], str(rounded(t.points))) for t in tallies}

    def as_event(self, night):
        manual = {
            self.player[name]: summed((c, v) for (n, c), v in night.bonuses.items() if n == name)
            for name in night.scores
        }
        finishes = [Finish(self.player[name], score) for name, score in night.scores.items()]
        return Event(night.event.id, night.scoring, [finishes], manual, night.disabled)

    def stored(self):
        self.world.run_background()
        return {row["player_id"]: (row["rank"], row["points"]) for row in self.season.rows()}


STEPS = [
    *(Admin.reopen_or_complete, Admin.correct, Admin.relink, Admin.award, Admin.award),
    *(Admin.switch, Admin.give_outside, Admin.replace_a_rule, Admin.change_settings),
    *(Admin.recompute, Admin.merge),
]


@pytest.mark.parametrize("seed", range(2))
def test_a_stored_leaderboard_always_equals_one_computed_from_scratch(world, seed):
    dice = random.Random(seed)
    admin = Admin(world.club(stripe=False), dice)
    for step in dice.sample(STEPS * 2, 2 * len(STEPS)):
        step(admin, dice.choice(admin.nights))
        if dice.random() < 0.6:  # otherwise its jobs are still waiting during the next step
            assert admin.stored() == admin.from_scratch(), step.__name__
    assert admin.stored() == admin.from_scratch()


def test_bonuses_that_are_saved_at_the_same_moment_all_reach_the_leaderboard(world):
    season = Season(world.club(stripe=False))
    night = season.night(dict.fromkeys(NIGHTS[2], 1))
    with ThreadPoolExecutor(4) as pool:
        saved = pool.map(lambda name: season.try_award(night, (name, None, "0.5")), NIGHTS[2])
        assert {reply.status_code for reply in saved} == {200}
    assert season.points() == dict.fromkeys(NIGHTS[2], "1.5")
