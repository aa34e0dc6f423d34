from datetime import UTC, datetime

from chalicelib.scorers import weigh
from chalicelib.scorers.commands import ScoreBoard
from chalicelib.scorers.models import BoardReports, GivenResult

NOW = datetime(2027, 3, 13, tzinfo=UTC)
BLANK = BoardReports(section_id="open", round=1, number=1)


def said(who, result):
    return GivenResult(result=result, by=who, by_id=who, at=NOW)


def tap(before, who, result, **more):
    return weigh.after_a_scorer(before, said(who, result), ScoreBoard(result=result, **more))


def report(before, who, result):
    return weigh.after_a_player(before, said(who, result), said("both", result))


def state(reports):
    standing = reports.standing and reports.standing.by
    return reports.result, standing, [(each.by, each.result) for each in reports.others]


FIRST = tap(BLANK, "Pat", "1-0", seen="none", tap="a")
DISPUTED = tap(FIRST, "Sam", "0-1", seen="none")


def test_the_first_result_stands_and_one_given_without_seeing_it_is_kept_beside_it():
    assert state(DISPUTED) == ("1-0", "Pat", [("Sam", "0-1")])
    assert state(tap(FIRST, "Sam", "1-0", seen="none")) == ("1-0", "Pat", [])


def test_two_phones_on_one_account_can_disagree_too():
    assert state(tap(FIRST, "Pat", "0-1", seen="none")) == ("1-0", "Pat", [("Pat", "0-1")])


def test_someone_who_saw_the_result_corrects_it():
    assert state(tap(FIRST, "Sam", "0-1", seen="1-0")) == ("0-1", "Sam", [])


def test_a_script_replaces_a_result_and_only_another_persons_stays_on_show():
    assert state(tap(FIRST, "Pat", "0-1")) == ("0-1", "Pat", [])
    assert state(tap(FIRST, "Sam", "0-1")) == ("0-1", "Sam", [("Pat", "1-0")])


def test_a_disagreement_lasts_until_it_is_settled_or_taken_back():
    assert state(tap(DISPUTED, "Kim", "1-0", seen="none")) == state(DISPUTED)
    assert state(tap(DISPUTED, "Kim", "1-0", seen="1-0", settle=True)) == ("1-0", "Pat", [])
    assert state(tap(DISPUTED, "Kim", "0-1", seen="1-0", settle=True)) == ("0-1", "Kim", [])
    assert state(tap(DISPUTED, "Sam", "1-0", seen="0-1")) == ("1-0", "Pat", [])


def test_a_tap_that_is_sent_again_does_not_undo_a_correction():
    cleared = tap(FIRST, "Sam", None, seen="1-0")
    assert tap(cleared, "Pat", "1-0", seen="none", tap="a") == cleared


def test_players_reports_count_only_when_both_agree():
    one = report(report(BLANK, "white", "1-0"), "white", "1-0")
    assert state(one) == (None, None, [("white", "1-0")])
    differing = report(one, "black", "0-1")
    assert state(differing) == (None, None, [("white", "1-0"), ("black", "0-1")])
    assert state(report(differing, "black", "1-0")) == ("1-0", "both", [])
    assert state(tap(differing, "Pat", "1-0", seen="none")) == ("1-0", "Pat", [("black", "0-1")])
