import codecs

import pytest


def test_the_columns_end_with_the_money(world, club):
    event = club.tournament(fee="25.00")
    event.change_section(fields={"gender": "optional", "chesscom_username": "off"})
    lunch = event.ask("Lunch")
    club.owner.post(f"{event.path}/promo-codes", {"code": "CLUB", "amount_off": "5"})
    ada = {"name": "Ada Tolbridge", "grade": "k", "answers": {lunch: "Soup"}}
    world.pay(event.try_order([ada], promo_code="club").json)
    [row] = event.exported()
    assert ", ".join(row) == (
        "Section, Name, Email, Phone, Title, USCF ID, USCF Rating, FIDE ID, FIDE Rating, NWSRS ID, "
        "NWSRS Rating, Rating, Team, Grade, Gender, Notes, Status, Registered At, Lunch, "
        "Payment Type, Amount Paid, Promo Code, Discount, Amount Refunded, Amount Owed"
    )
    assert ", ".join(filter(None, row.values())) == (
        "Open, Ada Tolbridge, parent@example.com, K, Registered, 2027-01-11 12:00, Soup, "
        "Entry fee, 20.00, CLUB, 5.00, 0.00, 0.00"
    )


def test_excel_is_told_that_the_accents_are_utf_8(free_event):
    free_event.add("Zoë Nikolić")
    body = free_event.director.request("GET", f"{free_event.path}/entries.csv").data
    assert (body[:3], "Zoë Nikolić".encode() in body) == (codecs.BOM_UTF8, True)


@pytest.mark.parametrize(
    ("typed", "shown", "cell"),
    [
        ("<b>O'Neil</b>", "<b>O'Neil</b>", "<b>O'Neil</b>"),
        ("=1+1 Smith", "=1+1 Smith", "'=1+1 Smith"),
        ("Ada\r\nBcc: Eve", "Ada Bcc: Eve", "Ada Bcc: Eve"),
    ],
)
def test_a_name_stays_text_in_pages_mail_and_the_export(world, club, guest, typed, shown, cell):
    event = club.tournament(name=typed)
    club.owner.post(f"{event.path}/subscription")
    event.enter(typed, team=typed)
    [row] = event.exported()
    assert (row["Name"], row["Team"]) == (cell, cell)
    page = guest.open(event.path)
    assert (shown in page.html.tbody.get_text(), page.html.b) == (True, None)
    notice = world.mail_to(club.owner.email)[-1]
    assert (notice["subject"], "<b>" in notice["html"]) == (f"New entry: {shown}, {shown}", False)
    download = club.owner.request("GET", f"{event.path}/entries.csv")
    assert not {"\r", "\n"} & set(download.headers["Content-Disposition"])
