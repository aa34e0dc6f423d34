from tests.support.crosstables import as_trf, chart
from tests.support.person import field_errors, refusal
from tests.support.results import commit, complete, play, scores, section_path, standings, upload

ROUND_1 = "Alder,_Ada 1500 W2w\nBirch,_Benjamin 1400 L1b\nCedar,_Cy 0 W4w\nDogwood,_Dee 900 L3b"
ROUND_2 = """
    Alder,_Ada      1500 L2w D3b
    Birch,_Benjamin 1400 W1b W4w
    Cedar,_Cy       0    W4w D1w
    Dogwood,_Dee    900  L3b L2b
"""


def try_commit(event, review, **answers):
    return event.director.call("POST", f"/result-imports/{review['id']}/commit", answers)


def test_a_review_asks_about_strangers_and_the_next_round_shows_only_what_changed(world, event):
    review = upload(event, as_trf(chart(ROUND_1)))
    assert [line["matched_by"] for line in review["lines"]] == ["name", None, "name", None]
    assert refusal(try_commit(event, review)) == (409, "unmatched_lines")
    twice = [{"start": start, "answer": event.ben["id"]} for start in (2, 4)]
    assert "lines.0.answer" in field_errors(try_commit(event, review, lines=twice))
    assert scores(event) == []

    assert commit(event, review, lines=twice[:1], others="add")["status"] == "importing"
    commit(event, review)  # resuming adds nobody twice
    world.run_background()
    assert [name for name, _ in event.statuses()][3:] == ["Dee Dogwood"]
    assert all(player.entry_id for player in standings(event).players)

    review = upload(event, as_trf(chart(ROUND_2)))
    assert review["changes"] == [
        "Round 2 has 2 new results.",
        "In round 1, Alder, Ada now has a loss, and had a win.",
        "In round 1, Birch, Benjamin now has a win, and had a loss.",
    ]
    assert commit(event, review)["status"] == "done"
    assert scores(event)[:2] == [("Ben Birch", "2"), ("Cy Cedar", "1.5")]


def test_a_damaged_file_names_its_line_and_changes_nothing(event, guest):
    play(event, 1, ("Ben", "1-0", "Ada"))
    before = guest.get(f"{event.path}/standings")
    failed = upload(event, as_trf(chart(ROUND_1)).replace(b"1 b 0", b"1 b ?"))
    assert (failed["status"], failed["failure"][:7]) == ("failed", "Line 6:")
    assert refusal(try_commit(event, failed)) == (409, "not_in_review")
    assert "Line 6:" in event.director.open(f"/result-imports/{failed['id']}").text
    assert (guest.get(f"{event.path}/standings"), len(event.entries())) == (before, 3)


def test_a_files_ranks_hold_until_results_change_and_then_the_pages_say_so(event, guest):
    table = chart("Ada_Alder 0 D2w\nBen_Birch 0 D1b")
    commit(event, upload(event, as_trf(table, {1: 2, 2: 1})), ranks="file")
    assert scores(event) == [("Ben Birch", "0.5"), ("Ada Alder", "0.5")]
    play(event, 1, ("Ada", "1/2-1/2", "Ben"))
    assert not standings(event).is_stale

    play(event, 1, ("Ada", "1-0", "Ben"))
    assert scores(event)[0] == ("Ben Birch", "0")
    assert "may be out of date" in guest.open(f"{event.path}/standings").text
    assert refusal(event.director.call("POST", f"{event.path}/complete")) == (409, "ranks_stale")
    page = event.director.open(f"{event.path}/results").press("Recalculate")
    assert ("out of date" in page.text, scores(event)[0]) == (False, ("Ada Alder", "1"))


def test_a_spreadsheets_columns_can_be_explained_on_the_review_page(event):
    review = upload(event, "Place,Kid,Stars\n1,Cy Cedar,3\n2,Visitor Vee,3\n", "night.csv")
    page = event.director.open(f"/result-imports/{review['id']}")
    assert "No column is known to hold the players' names" in page.text
    page = page.press(
        "Read the file again", {"columns.1.field": "name", "columns.2.field": "points"}
    )
    assert "Registered, but not found in the file: Ada Alder, Ben Birch." in page.text
    assert "Imported night.csv" in page.press("Import the results", {"lines.0.answer": "keep"}).text
    players = standings(event).players
    assert [(p.name, p.entry_id) for p in players] == [
        ("Cy Cedar", event.cy["id"]),
        ("Visitor Vee", None),
    ]


def test_an_import_fails_in_words_if_the_tournament_is_completed_first(world, event):
    play(event, 1, ("Ben", "1-0", "Ada"))
    review = upload(event, as_trf(chart(ROUND_1)))
    commit(event, review, others="add")
    complete(event)
    world.run_background()
    assert "is completed" in event.director.get(f"/result-imports/{review['id']}")["failure"]
    assert (scores(event)[0], len(event.entries())) == (("Ben Birch", "1"), 3)
    started = event.director.call(
        "POST", f"{section_path(event)}/result-imports", {"filename": "a"}
    )
    assert refusal(started) == (409, "completed")
