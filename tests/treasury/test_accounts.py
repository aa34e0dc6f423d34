from decimal import Decimal

from tests.support.person import field_errors

ADA, BEN = "Ada Tolbridge", "Ben Tolbridge"


def test_the_report_its_sections_its_page_and_its_csv_add_up_alike(till):
    event, reserve = till.event, till.event.sections["Reserve"]
    till.add_code(percent_off="10")
    till.add_code("GUEST", percent_off="100")
    ada, ben = till.paid(ADA, BEN, promo_code="club")
    event.try_order([{"name": "=Free Guest"}], promo_code="guest")
    till.refund(ada, amount="2.25")
    till.director.delete(till.path(ben))
    till.refund(till.in_cash("Cy Cash", "20.00", section_id=reserve), amount="1")
    event.enter("Di Pending", section_id=reserve)

    expected = {
        "gross": "95.00",
        "discounts": "30.00",
        "collected": "65.00",
        "card": "45.00",
        "cash": "20.00",
        "refunds": "3.25",
        "platform_fees": "1.00",
        "net": "60.75",
        "net_card": "41.75",
        "net_cash": "19.00",
        "outstanding": "30.00",
        "stripe_fees": "1.60",
        "net_after_stripe": "59.15",
    }
    report = till.report()
    assert report.items() >= expected.items()
    sections = [(each["name"], each["net"], each["outstanding"]) for each in report["sections"]]
    assert sections == [("Open", "41.75", "0.00"), ("Reserve", "19.00", "30.00")]
    page = till.director.open(f"{event.path}/money").text
    assert "Collected $65.00 Outstanding $30.00 Net $60.75" in page
    assert "Stripe’s fees −$1.60" in page
    assert (
        "Collected $65.00 Refunds $3.25" in till.director.open(f"{event.path}/registrations").text
    )

    *rows, total = till.sheet("money.csv")
    assert [row["Name"] for row in rows] == ["Cy Cash", "'=Free Guest", "Di Pending", ADA, BEN]
    assert (total["Gross"], total["Net"]) == ("95.00", "60.75")
    taken_off = ["Discounts", "Refunds", "Disputes Lost", "Platform Fees"]
    for column in ["Gross", "Card", "Cash and Checks", "Net", "Outstanding", *taken_off]:
        assert sum(Decimal(row[column]) for row in rows) == Decimal(total[column])
    for row in rows:
        assert Decimal(row["Gross"]) - sum(Decimal(row[c]) for c in taken_off) == Decimal(
            row["Net"]
        )


def test_the_list_shows_badges_and_sorts_by_amount_and_not_as_text(till):
    for name, amount in [("Al Nine", "9"), ("Bo Hundred", "100"), ("Cy Exact", "25")]:
        till.in_cash(name, amount)
    till.event.enter("Di Pending")
    till.event.add("Ed Added")
    page = till.director.open(f"{till.event.path}/registrations?sort=payment")
    badges = [
        row.select("td")[-1].select_one(".badge").text for row in page.html.select("tbody tr")
    ]
    assert badges == ["$100.00", "$25.00", "$9.00", "Pending Payment", "No fee"]


def test_the_currency_is_fixed_once_money_has_been_taken(till):
    till.event.withdraw(till.in_cash(ADA))
    till.director.delete(f"{till.event.path}/payment-options/{till.event.option['id']}")
    reply = till.director.call("PATCH", till.event.path, {"currency": "EUR"})
    assert "money has been taken" in field_errors(reply)["currency"]
