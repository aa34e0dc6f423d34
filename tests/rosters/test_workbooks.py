from chalicelib.rosters.matching.preview import preview
from chalicelib.rosters.reading.findings import state_of
from chalicelib.rosters.reading.open_roster import open_roster
from tests.support.roster import workbook

TABS = workbook(
    Help=[["Fill in"], ["the other tabs"]],
    Open=[["Name", "Grade"], ["Ada Orrel", 7]],
    Junior=[["Spring list"], ["Grd", "School", "Student name"], [2, "Alder", "Ben Vale"]],
)


def read(data, **how):
    opened = open_roster(data, **how)
    return list(preview(opened.layout(2027, {}, {}), opened.rows))


def test_each_tab_of_players_is_read_with_its_name_as_the_section():
    assert [(str(r.player.name), r.player.grade, r.section) for r in read(TABS)] == [
        ("Ada Orrel", "7", "Open"),
        ("Ben Vale", "2", "Junior"),
    ]
    assert [row.section for row in read(TABS, tabs=["Junior"])] == ["Junior"]


def test_tabs_that_are_not_named_for_sections_are_read_only_when_chosen():
    opened = open_roster(TABS, is_section=lambda name: False)
    assert (opened.choices.tabs_read, opened.header.cells) == (["Open"], ["Name", "Grade"])


def test_a_merged_cell_fills_its_rows_and_a_hidden_row_is_left_out():
    def finish(book):
        book["Players"].merge_cells("B2:B3")
        book["Players"].row_dimensions[4].hidden = True

    table = [["Name", "School"], ["Ada Orrel", "Alder"], ["Ben Vale"], ["Cy Gone"], ["Di West"]]
    rows = read(workbook(finish, Players=table))
    assert [(row.player.team, state_of(row.findings)) for row in rows] == [
        *[("Alder", "ready")] * 2,
        (None, "skipped"),
        (None, "ready"),
    ]
