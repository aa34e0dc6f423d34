import re

import pytest

from chalicelib.web.routes import Access
from infra.sandbox.provision import OPERATOR
from tests.support.routes import ROUTES, Stage, label

ADA = {"entries.0.name": "Ada Tolbridge", "email": "parent@example.com"}
NO_PAGES = ("/v1/", "/static/", "/sign-in/with/")
BRITISH = re.compile(
    r"\b(cancell(?:ed|ing)|colour|favour|cheque|(?:recogn|organ|author)is|(?:un)?tick(?:ed|s|\b)"
    r"|(?:set|look|line)-up|tie-break)",
    re.IGNORECASE,
)


def test_a_refused_form_explains_each_field_and_loses_nothing(free_event, guest):
    typed = {
        "entries.0.name": "",
        "email": "not an address",
        "entries.0.uscf_id": "12",
        "entries.0.grade": "4",
        "entries.0.notes": 'Two\nlines </textarea> "quoted"',
    }
    page = guest.open(f"/t/{free_event.id}").press("Register", typed)
    assert page.status == 422
    assert page.values("Register").items() >= typed.items()
    assert page.error_at("entries.0.uscf_id") == "A US Chess ID has 8 digits."
    linked = {link["href"] for link in page.html.select("[role=alert] a")}
    assert linked == {"#email", "#entries.0.name", "#entries.0.uscf_id"}


def test_a_section_that_fills_while_the_form_is_open_loses_nothing(paid_event, guest):
    form = guest.open(f"/t/{paid_event.id}")
    paid_event.enter()
    page = form.press("Pay $25.00", ADA)
    assert (page.status, "Open is full" in page.text) == (409, True)
    assert page.values("Continue").items() >= ADA.items()


def test_a_price_that_moves_is_named_and_waits_for_a_second_press(world, paid_event, guest):
    form = guest.open(f"/t/{paid_event.id}")
    option = f"{paid_event.path}/payment-options/{paid_event.option['id']}"
    paid_event.director.patch(option, {"amount": "30"})
    warned = form.press("Pay $25.00", ADA)
    assert "from $25.00 to $30.00" in warned.text
    assert world.stripe.all("checkout.session") == []
    assert "/checkout/" in warned.press("Pay $30.00").reply.location


def test_pressing_pay_twice_leads_to_one_checkout(paid_event, guest):
    form = guest.open(f"/t/{paid_event.id}")
    assert form.press("Pay", ADA).reply.location == form.press("Pay", ADA).reply.location


def test_the_chosen_fee_is_the_one_charged(world, paid_event, guest):
    junior = paid_event.add_fee("10", "Junior")
    form = guest.open(f"/t/{paid_event.id}").press("Continue", ADA)
    assert form.error_at("entries.0.payment_option_id") == "Choose an entry fee."
    form.press("Continue", {"entries.0.payment_option_id": junior["id"]})
    assert world.stripe.all("checkout.session")[0]["amount_total"] == 1000


def test_typed_text_stays_text_on_every_page(club, guest):
    markup = "<b id=x>O'Neil</b>"
    event = club.tournament(name=markup, description=markup, sections=[markup])
    entry = event.add(markup, team=markup, notes=markup)
    for path in ("", "/register", "/flyer", "/registrations", f"/registrations/{entry['id']}"):
        page = club.owner.open(event.path + path)
        assert (markup in page.text, page.html.find(id="x")) == (True, None)


def test_every_page_has_one_heading_american_spelling_and_a_label_for_each_field(world):
    stage = Stage(world)
    for route in ROUTES:
        if route.method == "GET" and not route.path.startswith(NO_PAGES):
            person = world.person(OPERATOR) if route.access is Access.OPERATOR else stage.club.owner
            page = person.open(stage.path(route) + stage.token_for(route))
            if page.reply.mimetype != "text/html":
                continue
            labelled = {each["for"] for each in page.html.select("label[for]")}
            fields = page.html.select(
                ":is(input, select, textarea):not([type=hidden], [aria-label])"
            )
            bare = [f for f in fields if f.get("id") not in labelled and not f.find_parent("label")]
            assert (page.status, len(page.html.select("h1")), bare) == (200, 1, []), label(route)
            assert BRITISH.findall(page.text) == [], label(route)


def test_no_form_of_a_signed_in_person_works_without_its_token(world):
    stage = Stage(world)
    stage.club.owner.csrf = "guess"
    before = world.stored()
    forms = [r for r in ROUTES if r.method == "POST" and not r.path.startswith("/v1/")]
    statuses = {
        stage.send(stage.club.owner, form, query=stage.token_for(form)).status_code
        for form in forms
    }
    after = world.stored()
    changed = [item for item in (*before, *after) if (item in before) != (item in after)]
    # Showing a page again may ask for the hall to be worked out.
    changed = [item for item in changed if not re.search("PULSE-OF#|hall_changed", str(item))]
    assert (statuses, changed) == ({403}, [])
    assert Access.ANYONE in {form.access for form in forms}


@pytest.mark.parametrize(
    "headers",
    [{"Origin": "https://evil.example"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}],
)
def test_a_form_from_another_site_is_refused_even_for_a_guest(world, guest, headers):
    reply = guest.request("POST", "/sign-in", data={"email": "ada@example.com"}, headers=headers)
    assert (reply.status_code, world.mail_to("ada@example.com")) == (403, [])
