from tests.support.person import field_errors, refusal
from tests.support.roster import Roster, entered, table_in, workbook


def test_a_row_in_error_blocks_no_other_and_is_ticked_once_corrected(free_event):
    roster = Roster(free_event, "Name,Grade\nAda Tolbridge,K-12\nBen Tolbridge,3")
    assert roster.states() == [("error", False), ("ready", True)]
    ticking = roster.director.call("PATCH", f"{roster.path}/rows/2", {"ticked": True})
    assert refusal(ticking) == (409, "row_not_importable")
    row = roster.change(2, cells={"grade": 4, "team": "Alder"})
    assert (row["state"], row["ticked"], row["player"]["team"]) == ("ready", True, "Alder")


def test_rows_can_be_ticked_corrected_and_moved_without_scripts(club):
    event = club.tournament(sections=["Open", "Reserve"])
    text = "Name,Sec,Status\nWFM Ada Tolbrige,Open,Withdrawn\nBen Orrel,Open,\nCy Vale,Open,N/A"
    roster = Roster(event, text)
    page = roster.page().press("Import Ada").press("Import Ben")
    typed = {"cells.name": "Ada Tolbridge", "section_id": event.sections["Reserve"]}
    page.follow("Ada Tolbrige").press("Save and check", typed)
    roster.finish()
    assert entered(event, "name", "title", "section_id") == [
        ("Ada Tolbridge", "WFM", event.sections["Reserve"]),
        ("Cy Vale", None, event.sections["Open"]),
    ]


def test_an_unknown_or_ambiguous_section_is_asked_about_once_and_never_created(club):
    event = club.tournament(sections=["Open", "Quad", "Quad"])
    roster = Roster(event, "Name,Sec\nAda A,U16\nBen B,u16\nCy C,OPEN\nDee D,Quad")
    assert roster.get("/summary")["unknown_sections"] == ["U16", "Quad"]
    page = roster.page()
    assert "Quad (section 3)" in page.text
    quad, open_ = event.sections["Quad"], event.sections["Open"]
    page.press("Check the rows", {"sections.0.section_id": open_, "sections.1.section_id": quad})
    assert [row["section_id"] for row in roster.rows()] == [open_, open_, open_, quad]
    assert len(event.director.get(event.path)["sections"]) == 3


def test_an_answer_about_a_column_keeps_corrections_and_serves_the_clubs_next_file(world, club):
    text = "Name,Squad,Grade\nAda Tolbridge,Red,K-8"
    roster = Roster(club.tournament(), text)
    roster.change(2, cells={"grade": "5"})
    roster.page().press("Check the rows", {"columns.1.field": "team"})
    assert roster.rows()[0]["player"].items() >= {"team": "Red", "grade": "5"}.items()
    assert Roster(club.tournament(), text).uploaded["columns"][1]["field"] == "team"
    elsewhere = world.club(stripe=False).tournament()
    assert Roster(elsewhere, text).uploaded["columns"][1]["field"] is None


def test_the_order_of_dates_is_said_aloud_and_asked_when_in_doubt(free_event):
    assert "month/day/year" in Roster(free_event, "Name,DOB\nAda T,03/04/2015").page().text
    roster = Roster(free_event, "Name,DOB\nOrrel Ben,03/04/2015\nVale Cy,24/03/2015")
    answers = {"columns.1.date_order": "day_first", "surname_first": "true"}
    assert "day/month/year" in roster.page().press("Check the rows", answers).text
    player = roster.rows()[0]["player"]
    assert (player["name"], player["birth_date"]) == ("Ben Orrel", "2015-04-03")


def test_answers_that_cannot_be_right_are_refused_at_their_field(free_event):
    roster = Roster(free_event, "Name,A,B\nAda T,x,y")

    def refused(*columns):
        body = {"columns": [{"number": number, "field": field} for number, field in columns]}
        return list(field_errors(roster.director.call("POST", f"{roster.path}/answers", body)))

    assert refused((9, "team")) == ["columns.0.number"]
    assert refused((2, "team"), (3, "team")) == ["columns.1.field"]
    assert refused((2, "answers.unknown")) == refused((2, "shoe")) == ["columns.0.field"]


def add_field(event, name, **more):
    return event.director.post(f"{event.path}/custom-fields", {"name": name, **more})["id"]


def test_custom_answers_are_read_by_their_fields_type(free_event):
    shirt = add_field(free_event, "Shirt", type="pick_list", choices=["Small", "N/A"])
    lunch = add_field(free_event, "Lunch?", type="checkbox", required=True)
    arrives = add_field(free_event, "Arrives", type="date")
    roster = Roster(
        free_event,
        'Name,shirt,Lunch,Arrives\nA A,SMALL,x,"March 4, 2027"\nB B,n/a,N/A,N/A\n'
        "C C,Huge,maybe,02/31/2027",
    )
    good, blank, bad = roster.rows()
    assert good["answers"] == {shirt: "Small", lunch: "Yes", arrives: "2027-03-04"}
    assert (blank["answers"], blank["state"], blank["ticked"]) == ({shirt: "N/A"}, "warning", True)
    assert "Lunch? is required" in blank["notes"][0]
    assert (bad["state"], len(bad["notes"]), "Small, N/A" in bad["notes"][0]) == ("error", 3, True)
    typed = {f"answers.{shirt}": "small", f"answers.{lunch}": "0", f"answers.{arrives}": ""}
    roster.page().follow("C C").press("Save and check", typed)
    roster.finish()
    assert entered(free_event, "answers")[2] == ({shirt: "Small", lunch: "No"},)


def test_a_sections_field_fills_only_its_rows_and_a_payment_options_none(club):
    event = club.tournament(sections=["Open", "Junior", "Novice"], fee="25.00")
    junior = add_field(event, "Coach", section_id=event.sections["Junior"])
    novice = add_field(event, "Coach", section_id=event.sections["Novice"])
    add_field(event, "Bus stop", payment_option_id=event.option["id"])
    lines = "".join(f"Ada {each},{each},Kim,Mill St\n" for each in event.sections)
    roster = Roster(event, f"Name,Section,Coach,Bus stop\n{lines}")
    assert [row["answers"] for row in roster.rows()] == [{}, {junior: "Kim"}, {novice: "Kim"}]
    assert "are asked: Bus stop." in roster.page().text


def test_what_a_section_requires_or_rules_out_only_warns_and_gender_is_always_kept(free_event):
    section = f"{free_event.path}/sections/{free_event.section_id}"
    free_event.director.patch(section, {"fields": {"grade": "required"}, "max_rating": 1000})
    roster = Roster(free_event, "Name,Rating,Gender\nAda Tolbridge,1204,F")
    assert [note[:17] for note in roster.rows()[0]["notes"]] == [
        "Grade is required",
        "Open is for playe",
    ]
    roster.finish()
    free_event.director.patch(section, {"fields": {"gender": "optional"}})
    assert entered(free_event, "gender") == [("Female",)]


def test_the_template_has_this_tournaments_columns_and_its_example_is_not_imported(club):
    event = club.tournament(sections=["Open", "Junior"])
    add_field(event, "Shirt", type="pick_list", choices=["Small"])
    reply = event.director.open(f"{event.path}/import").follow("Download a template").reply
    header, _example = table_in(reply)
    assert (header[:2], header[-1], "Gender" in header) == (["Section", "Name"], "Shirt", False)
    roster = Roster(event, reply.data)
    assert not {None, "ignore"} & {column["field"] for column in roster.uploaded["columns"]}
    [row] = roster.rows()
    assert (row["ticked"], len(row["notes"])) == (False, 1)


def test_what_a_list_shows_is_imported_without_checking_the_rows_again(world, free_event):
    page = Roster(free_event, "Name,,Squad,DOB\nAda Orrel,3rd,Red,2018-03-24").page()
    assert "Birth date is imported, but stays hidden in Open" in page.text
    page.press("Import 1 player", {"columns.2.field": "team"})
    world.run_background()
    assert entered(free_event, "grade", "team") == [("3", "Red")]


def test_an_answer_that_changes_the_count_stops_the_import_and_serves_the_next_file(club):
    event, later = (club.tournament(sections=["Open", "Junior"]) for _ in range(2))
    text = "Name,Section\nAda Orrel,Open\nBen Vale,Middle School"
    answer = {"sections.0.section_id": event.sections["Junior"]}
    assert "Import 2 players" in Roster(event, text).page().press("Import 1 player", answer).text
    assert Roster(later, text).rows()[1]["section_id"] == later.sections["Junior"]


def test_the_review_offers_another_encoding_and_keeps_the_file_only_until_the_import(
    world, free_event
):
    roster = Roster(free_event, "Name\nŁukasz Nowak\nJiří Dvořák".encode("cp1250"))
    assert "garbled" in roster.notes()[0]
    roster.change(3, cells={"grade": "4"})
    roster.page().press("Check the rows", {"encoding": "windows-1250"})
    roster.finish()
    assert entered(free_event, "name", "grade") == [("Łukasz Nowak", None), ("Jiří Dvořák", "4")]
    assert not [item for item in world.stored() if "base64" in item]


def test_tabs_named_for_sections_are_all_read_and_can_be_chosen(club):
    event = club.tournament(sections=["Open", "Junior"])
    tabs = {"Open": "Ada Orrel", "Parents": "Meg Orrel", "Junior": "Ben Vale"}
    roster = Roster(event, workbook(**{tab: [["Name"], [name]] for tab, name in tabs.items()}))
    assert roster.get("/summary")["unknown_sections"] == ["Parents"]
    roster.change(2002, cells={"grade": "2"})
    roster.answer(tabs=["Open", "Junior"])
    players = [row["player"] for row in roster.rows()]
    assert [(p["section"], p.get("grade")) for p in players] == [("Open", None), ("Junior", "2")]
