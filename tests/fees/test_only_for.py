from datetime import UTC, date, datetime

import pytest

from chalicelib.core.money import Money
from chalicelib.gateways.chess_sites.types import Rating
from chalicelib.players.models import OfficialRecord, PlayerDetails, Title
from chalicelib.players.names import parse_name
from chalicelib.tournaments.fees.advertised import fee_lists
from chalicelib.tournaments.fees.claims import Applicant, doubt_about, is_theirs
from chalicelib.tournaments.fees.pricing import choose_option, fee_at_the_door
from chalicelib.tournaments.models import PaymentOption, Section, Tournament
from tests.support.person import field_errors

NOW = datetime(2027, 1, 2, tzinfo=UTC)
OPEN = Section(id="open", name="Open")


def fee(dollars, name="Entry", **more):
    price = Money(minor=dollars * 100, currency="USD")
    return PaymentOption(id=name, description=name, price=price, **more)


def charging(*fees):
    details = {"id": "t", "club_id": "c", "name": "T", "timezone": "UTC", "currency": "USD"}
    return Tournament(
        **details, starts_on=date(2027, 3, 1), created_at=NOW, sections=[OPEN], payment_options=fees
    )


def typed(**details):
    return PlayerDetails(name=parse_name("Ada Alder"), **details)


def on_record(elo, name="Ada Alder", born=None, **details):
    ratings = {"standard": Rating(value=elo)}
    record = OfficialRecord(id="1", name=parse_name(name), ratings=ratings, birth_year=born)
    return typed(fide_id="1", records={"fide": record}, **details)


GMS, JUNIORS, LOW = {"titles": ["GM", "IM"]}, {"max_age": 17}, {"max_rating": 1200}


@pytest.mark.parametrize(
    ("only_for", "player", "verdict", "is_flagged"),
    [
        (GMS, on_record(2550, title="GM"), True, False),
        (GMS, on_record(2550, "Someone Else", title="GM"), True, True),
        (GMS, on_record(900), False, True),
        (GMS, typed(), False, True),
        (GMS, typed(fide_id="1"), None, True),
        (LOW, on_record(1200), True, False),
        (LOW, on_record(2000, rating=900), False, True),
        (LOW, typed(rating=900), True, True),
        (JUNIORS, typed(birth_date="2015-01-01"), True, True),
        (JUNIORS, on_record(1500, born=2015), True, False),
        (JUNIORS, on_record(1500, born=1980, birth_date="2015-01-01"), False, True),
        ({"members": True}, typed(), False, False),
        ({"re_entries": True}, typed(), False, False),
        ({"directors": True}, typed(), False, False),
    ],
)
def test_the_record_decides_and_a_players_word_is_flagged(only_for, player, verdict, is_flagged):
    option = fee(0, only_for=only_for)
    assert is_theirs(charging(option), OPEN, option, Applicant(player)) is verdict
    assert bool(doubt_about(charging(option), OPEN, option, player)) is is_flagged


@pytest.mark.parametrize(
    ("player", "claimed", "verdict"),
    [(typed(), "IM", True), (typed(), "FM", False), (on_record(900), "GM", False)],
)
def test_a_claimed_title_counts_only_where_no_record_says_otherwise(player, claimed, verdict):
    option = fee(0, only_for=GMS)
    applicant = Applicant(player, claimed_title=Title(claimed))
    assert is_theirs(charging(option), OPEN, option, applicant) is verdict


def test_with_no_choice_it_is_the_lowest_fee_that_is_surely_theirs():
    event = charging(fee(80), fee(0, "GM", only_for=GMS), fee(50, "Low", only_for=LOW))
    players = [typed(), typed(rating=900), typed(fide_id="1"), on_record(900, title="IM")]
    best = [
        choose_option(event, "open", None, NOW, field="", applicant=Applicant(p)) for p in players
    ]
    assert [each.id for each in best] == ["Entry", "Low", "Entry", "GM"]


def test_a_fee_for_some_does_not_displace_the_ordinary_one():
    event = charging(fee(80), fee(99, "Top", only_for={"directors": True}, section_id="open"))
    assert fee_at_the_door(event, "open", NOW).id == "Entry"


@pytest.mark.parametrize(
    ("ends", "starts", "said"),
    [
        ("2027-01-08T23:59Z", "2027-01-09T00:00Z", "$80 by Jan 8, then $95"),
        ("2027-01-09T00:00Z", None, "$80 by Jan 8, then $95"),
        (
            "2027-01-08T17:00Z",
            "2027-01-10T00:00Z",
            "$80 by Jan 8 at 5:00 pm UTC, then $95 from Jan 10",
        ),
        ("2027-01-01T00:00Z", None, "$95"),
    ],
)
def test_the_public_is_told_the_fees_with_their_dates(ends, starts, said):
    event = charging(fee(80, "Early", available_until=ends), fee(95, available_from=starts))
    assert fee_lists(event, NOW)[0].lines == [("Entry", said)]


def test_the_server_refuses_a_fee_that_is_not_theirs_and_advertises_the_ordinary(club, guest):
    event = club.tournament(fee="80.00")
    titled = event.add_fee("0", "GM/IM free", only_for=GMS)["id"]
    members = event.add_fee("0", "Members", only_for={"members": True})["id"]
    invited = event.add_fee("0", "Invited", only_for={"directors": True})["id"]
    assert [each["id"] for each in guest.get(event.path)["payment_options"]][1:] == [
        titled,
        members,
    ]
    for option_id in (titled, members, invited):
        refused = event.try_enter(payment_option_id=option_id, rating=900)
        assert list(field_errors(refused)) == ["entries.0.payment_option_id"]
    assert event.enter()["total"] == "80.00"
    assert "Entry fee: $80" in club.owner.open(f"{event.path}/flyer").text
    assert "Free, for players who are titled GM or IM" in guest.open(event.path).text


def test_the_form_finds_the_best_price_and_the_director_checks_the_claim(club, guest):
    event = club.tournament(fee="80.00")
    junior = {"description": "Junior", "amount": "50", "only_for.max_age": "17"}
    event.director.open(f"{event.path}/fees").press("Add the fee", junior)
    child = {"entries.0.name": "Ada Alder", "entries.0.birth_date": "2016-02-03"}
    form = guest.open(f"{event.path}/register").press(
        "Continue", child | {"email": "a@example.com"}
    )
    assert not event.entries()
    sent = guest.request("POST", form.path, data=form.values("Pay $50.00"))
    assert sent.status_code == 303
    listed = event.director.open(f"{event.path}/registrations?fee_in_doubt=true")
    assert "Check the fee" in listed.text
    listed.follow("Ada Alder").press("The fee is right")
    assert [(e["price"], e["fee_doubt"]) for e in event.entries()] == [("50.00", None)]


def test_a_title_with_no_id_is_flagged_and_not_shown_as_theirs(club, guest):
    event = club.tournament(fee="80.00")
    event.add_fee("0", "GM/IM free", only_for=GMS)
    who = {"entries.0.name": "Ada Alder", "email": "a@example.com", "entries.0.claimed_title": "IM"}
    guest.open(f"{event.path}/register").press("Continue", who)
    [entry] = event.entries()
    assert (entry["status"], entry["price"], entry["title"]) == ("registered", "0.00", None)
    assert "No official record confirms" in entry["fee_doubt"]


def test_a_role_gives_the_members_fee_to_its_holder_and_anyone_elses_is_flagged(club):
    event, member = club.tournament(fee="80.00"), club.member("member")
    theirs = event.add_fee("0", "Members", only_for={"members": True})["id"]
    member.patch("/me", {"name": "Ada Alder"})
    own = event.enter("Ada Alder", by=member)
    event.enter("Ben Alder", by=member, payment_option_id=theirs)
    event.enter("Cy Cedar", by=member)

    def prices():
        return [(each["price"], bool(each["fee_doubt"])) for each in event.entries()]

    assert prices() == [("0.00", False), ("0.00", True), ("80.00", False)]
    event.as_player(own, "PATCH", "", {"name": "Abe Acacia"})
    assert prices()[0] == ("0.00", True)
