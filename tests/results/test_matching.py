from chalicelib.results.crosstable import Participant
from chalicelib.results.imports.changes import changes_between
from chalicelib.results.imports.matching import match_lines, suggestions
from tests.support.crosstables import chart, entry


def matched(lines, entries, earlier=(), answers=None):
    found = match_lines(lines, entries, earlier, answers or {})
    return [found[line.start].answer if line.start in found else None for line in lines]


def test_an_id_wins_over_a_name():
    entries = [entry("a", "Ada Alder"), entry("b", "Ada Birch", uscf_id="12345678")]
    assert matched([Participant(1, "Alder, Ada", fide_id="12345678")], entries) == ["b"]


def test_a_name_matches_in_any_order_case_or_length_and_so_does_a_username():
    long = "Wolfeschlegelsteinhausen, Maximiliane"
    entries = [
        entry("a", "Zoë Müller"),
        entry("b", long),
        entry("c", "Cy C", lichess_username="Kn8"),
    ]
    lines = [Participant(1, "MULLER ZOE"), Participant(2, long[:33]), Participant(3, "kn8")]
    assert matched(lines, entries) == ["a", "b", "c"]


def test_namesakes_are_asked_about_once_and_then_remembered():
    entries = [entry("a", "Sam Lee"), entry("b", "Sam Lee")]
    lines = [
        Participant(1, "Lee, Sam", 1500),
        Participant(2, "Lee, Sam", 900),
        Participant(3, "House, The"),
    ]
    assert matched(lines, entries) == [None, None, None]
    earlier = [
        Participant(7, "Lee, Sam", 900, entry_id="a"),
        Participant(8, "Lee, Sam", 1500, entry_id="b"),
        Participant(9, "House, The"),
    ]
    assert matched(lines, entries, earlier) == ["b", "a", "keep"]


def test_an_answer_takes_its_entry_from_the_line_that_had_it():
    lines = [Participant(1, "Alder, Ada"), Participant(2, "Alder, A.")]
    assert matched(lines, [entry("a", "Ada Alder")], answers={2: "a"}) == [None, "a"]


def test_a_similar_name_is_only_suggested():
    lines, entries = (
        [Participant(1, "Birch, Benjamin")],
        [entry("a", "Ada Alder"), entry("b", "Ben Birch")],
    )
    assert matched(lines, entries) == [None]
    assert [each.id for each in suggestions(lines, entries)[1]] == ["b"]


def test_changes_name_new_results_corrections_and_who_came_or_went():
    old = chart("Ada 0 W2\nBen 0 L1\nCy 0 B")
    new = chart("Ben 0 D2 L3\nAda 0 D1 B\nDi 0 H W1")
    assert changes_between(old, new) == [
        "Round 2 has 1 new result.",
        "In round 1, Ben now has a draw, and had a loss.",
        "In round 1, Ada now has a draw, and had a win.",
        "Di is new.",
        "Cy is no longer listed.",
    ]
    assert changes_between(new, old)[0] == "Round 2 is taken away. Is this an older file?"
    assert changes_between(new, new) == []
