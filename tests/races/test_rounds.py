from tests.support.racing import at_once
from tests.support.rounds import Swiss, boards


def test_directors_who_pair_and_publish_at_once_make_one_round(free_event):
    swiss = Swiss(free_event, 4)
    drafts = at_once(*[lambda: swiss.do("pairings", 1)] * 4)
    published = at_once(*[lambda: swiss.do("publish", 1)] * 4)
    assert len({tuple(boards(each)) for each in [*drafts, *published]}) == 1
    history = swiss.director.get(f"{free_event.path}/results/activity")["items"]
    assert [each["what"] for each in history] == ["Open: published round 1"]
