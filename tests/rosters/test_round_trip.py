import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from chalicelib.players.grades import GRADES
from chalicelib.players.models import Gender, Title
from chalicelib.tournaments.models import BuiltIn
from tests.support.roster import Roster, table_in

pytestmark = pytest.mark.thorough

NOT_IMPORTED = {"Registered At", "Payment Type", "Amount Paid", "Promo Code", "Discount"}
CUSTOM = {
    "Team": {"type": "text"},  # named like a built-in column
    "Diet, if any": {"type": "long_text"},
    "Guests": {"type": "number"},
    "Arrives": {"type": "date"},
    "Lunch?": {"type": "checkbox"},
    "Shirt": {"type": "pick_list", "choices": ["Small", "N/A", "=XL"]},
}

pieces = st.sampled_from([*"=+-@'\",; \t", "é", "王", "Zoë", "<b>", "1,204", "0", "\n"])
text = st.lists(pieces, min_size=1, max_size=6).map("".join).filter(str.strip)
word = st.sampled_from(["Ada", "O'Neil", "Núñez", "=SUM", "de la Cruz", "Иван", '"Bo"'])
suffix = st.sampled_from(["", " Jr.", " III"])
rating = st.integers(100, 3000)
details = st.fixed_dictionaries(
    {
        "name": st.builds("{} {}{}".format, word, word, suffix),
        "team": text,
        "notes": text,
        "answers": st.tuples(
            text,
            text,
            st.sampled_from(["-3", "2.5", "1204", None]),
            st.dates().map(str),
            st.sampled_from(["Yes", "No", None]),
            st.sampled_from(CUSTOM["Shirt"]["choices"]),
        ),
    },
    optional={
        "phone": st.sampled_from(["+44 20 7946 0000", "(312) 555-0142", "0555010"]),
        "title": st.sampled_from(Title),
        "uscf_rating": rating,
        "fide_rating": rating,
        "nwsrs_rating": rating,
        "rating": rating,
        "grade": st.sampled_from(GRADES),
        "gender": st.sampled_from(Gender),
        "birth_date": st.sampled_from(["1990", "2015-03-04"]),
        "chesscom_username": st.sampled_from(["-ada-", "1204"]),
        "lichess_username": st.just("Ada_T"),
    },
)


def set_up(club):
    event = club.tournament(sections=["Open", "1300+"])
    for section_id in event.sections.values():
        asked = {"fields": dict.fromkeys(BuiltIn, "optional")}
        club.owner.patch(f"{event.path}/sections/{section_id}", asked)
    fields = f"{event.path}/custom-fields"
    event.fields = [club.owner.post(fields, {"name": name} | CUSTOM[name])["id"] for name in CUSTOM]
    return event


def export(event):
    reply = event.director.call("GET", f"{event.path}/entries.csv")
    columns = zip(*table_in(reply), strict=True)
    return reply.data, [column for column in columns if column[0] not in NOT_IMPORTED]


# An example costs about a second, so there are few, and a failing one is not shrunk.
@settings(max_examples=3, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
@given(players=st.lists(details, min_size=4, max_size=4))
def test_export_import_and_export_again_gives_the_same_imported_columns(club, players):
    first, second = set_up(club), set_up(club)
    for n, player in enumerate(players):
        known_by = [
            {"email": "meg@example.com"},
            {"uscf_id": "98760011"},
            {"fide_id": "99900701"},
            {"nwsrs_id": "ALDFZ901"},
        ][n % 4]
        answers = dict(zip(first.fields, player["answers"], strict=True))
        section_id = [*first.sections.values()][n % 2]
        first.add(**player | known_by | {"answers": answers, "section_id": section_id})
    file, columns = export(first)
    roster = Roster(second, file)
    assert all(column["field"] for column in roster.uploaded["columns"])
    roster.finish()
    assert export(second)[1] == columns
