"""Finding a large club's players. Run with `python -m tests.benchmarks.players`."""

import random
import time
from datetime import date

from chalicelib.accounts.models import Account
from chalicelib.accounts.store import save_account
from chalicelib.clubs.models import ClubRole, Role
from chalicelib.clubs.store import save_club_role
from chalicelib.core.ids import new_id
from chalicelib.players.grades import GRADES
from chalicelib.players.identity import identities
from chalicelib.players.models import Player, PlayerDetails
from chalicelib.players.names import PersonName
from chalicelib.players.store import save_player
from chalicelib.registrations.directing.club_players import known_players
from tests.support.bench import FUTURE, bench_world, say
from tests.support.faults import recording_calls

PLAYERS, MEMBERS, ROWS = 5000, 1000, 300
DAY = date.fromisoformat(FUTURE)


def children(dice):
    def words(count):
        syllables = [a + b for a in "bdfghjklmnprstvz" for b in "aeiou"]
        return ["".join(dice.choices(syllables, k=3)).title() for _ in range(count)]

    given, family, schools = words(300), words(1000), words(20)
    for _ in range(PLAYERS):
        name = PersonName(given=dice.choice(given), family=dice.choice(family))
        yield PlayerDetails(name=name, team=dice.choice(schools), grade=dice.choice(GRADES[:-1]))


def fill(world, club, people):
    puts = []
    for number, details in enumerate(people):
        email = f"parent{number}@example.com"
        known = {"id": new_id(), "club_id": club.id, "identities": identities(details, email)}
        puts.append(save_player(Player.stranger(details, email, DAY).revised(**known)))
        if number < MEMBERS:
            account = Account(id=new_id(), email=email, created_at=world.ctx.now())
            role = ClubRole(club_id=club.id, account_id=account.id, role=Role.MEMBER)
            puts += [save_account(account), *save_club_role(role)]
    world.ctx.table.put_many(puts)


def main():
    with bench_world() as world:
        club, people = world.club(stripe=False), list(children(random.Random(4)))
        event, typed = club.tournament(starts_on=FUTURE), people[0].name.family
        fill(world, club, people)

        def recognize():
            known = known_players(world.ctx, club.id)
            assert any(known.recognise(each, None, on=DAY).player for each in people[:ROWS])

        def opening(path):
            return lambda: club.owner.request("GET", path)

        say(f"{PLAYERS} players and {MEMBERS} members")
        for label, work in {
            "a search in Add a player": opening(f"{event.path}/add-player?q={typed}"),
            "a search at the desk": opening(f"{event.path}/check-in?q={typed}"),
            "the Players tab, with its duplicates": opening(f"{club.path}/players"),
            f"recognizing {ROWS} rows": recognize,
        }.items():
            work()
            world.run_background()
            with recording_calls(world.ctx) as calls:
                started = time.thread_time()
                work()
            say(f"  {label}: {time.thread_time() - started:.2f} s of CPU, {len(calls)} calls")


if __name__ == "__main__":
    main()
