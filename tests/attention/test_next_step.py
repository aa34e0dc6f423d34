from tests.support.results import complete
from tests.support.rounds import Swiss
from tests.support.scorers import score


def test_the_first_tab_leads_from_check_in_to_the_prizes(club):
    event = club.tournament(rounds=2)
    director, said = club.owner, []

    def look():
        said.append(director.get(f"{event.path}/next-step")["action"])

    look()
    swiss = Swiss(event, 2)
    first_tab = director.open(f"{event.path}/registrations")
    assert first_tab.follow("Open check-in").path == f"{event.path}/check-in"
    for name in swiss.entries:
        director.post(f"{swiss.entry(name)}/check-in", {})
        look()
    swiss.pair(1)
    look()
    swiss.do("publish", 1)
    look()
    for number, result, more in [(1, "+-", {}), (1, "0-1", {"seen": "none"})]:
        score(swiss, number, result, **more)
        look()
    score(swiss, 1, "0-1", settle=True)
    look()
    director.post(f"{swiss.path}/rounds/2", {"boards": [{"white": 2, "black": 1, "result": "1-0"}]})
    look()
    director.post(f"{event.path}/prize-lists", {"amounts": ["50"]})
    complete(event)
    look()
    assert said == [
        None,
        "Finish check-in",
        "Pair round 1",
        "Publish round 1",
        "Enter results",
        "Look at the forfeits",
        "Settle the results",
        "Pair round 2",
        "Complete the tournament",
        "Pay the prizes",
    ]


def test_a_tournament_that_was_paired_elsewhere_asks_for_its_results(world, free_event):
    Swiss(free_event, 2)
    world.wait(days=70)
    assert free_event.director.get(f"{free_event.path}/next-step")["code"] == "add_results"
