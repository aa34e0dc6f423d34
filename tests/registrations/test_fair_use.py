import pytest

from chalicelib.accounts.sign_in import LINKS
from chalicelib.registrations.seats.fair_use import CONFIRMATIONS, most_unpaid
from chalicelib.tournaments.seats import Seats
from tests.support.person import Person, refusal

ELSEWHERE = "198.51.100.7"


@pytest.fixture
def world(world, monkeypatch):
    """With the limits on, and those on mail lowered to two."""
    for allowance in (CONFIRMATIONS, LINKS):
        monkeypatch.setitem(vars(allowance), "most", 2)
    with world.set_to(guests_per_network=300):
        yield world


@pytest.mark.parametrize(
    ("capacity", "taken", "held", "most"),
    [
        (200, 0, 0, 100),
        (200, 100, 100, 100),
        (200, 160, 0, 20),
        (200, 198, 0, 5),
        (4, 0, 0, 3),
        (1, 0, 0, 1),
    ],
)
def test_a_network_may_leave_half_the_open_seats_unpaid_or_a_familys(capacity, taken, held, most):
    assert most_unpaid(Seats(section_id="open", capacity=capacity, taken=taken), held) == most


def test_one_network_cannot_hold_a_whole_section_but_may_fill_it_by_paying(world, club):
    event = club.tournament(capacity=3, fee="25.00")
    first, _ = event.enter(), event.enter("Ada Tolbridge")
    for asker in (Person(), world.person()):
        refused = event.try_enter(by=asker)
        assert refusal(refused) == (429, "too_many_checkouts")
    assert "at most 2 unpaid seats in Open" in refused.json["detail"]
    assert event.enter("Ada Tolbridge")["status"] == "pending_payment"  # her own hold again
    world.pay(first)
    assert (event.enter()["status"], event.taken()) == ("pending_payment", 3)


def test_the_seat_that_is_kept_back_goes_to_another_network_and_a_lapse_ends_the_count(world, club):
    event = club.tournament(capacity=2, fee="25.00")
    event.enter()
    assert event.try_enter(by=Person(ELSEWHERE)).status_code == 201
    assert refusal(event.try_enter()) == (409, "section_full")
    world.wait(minutes=31)
    assert event.try_enter().status_code == 201


def test_entries_cannot_flood_a_mailbox_however_its_address_is_spelt(world, free_event):
    for spelling in ("ada@example.com", "a.da+1@example.com"):
        free_event.enter(email=spelling)
    refused = free_event.try_enter(email="ada+2@example.com")
    assert (refusal(refused), free_event.taken()) == ((429, "mailbox_limited"), 2)
    assert "at most 2 confirmations a day" in refused.json["detail"]
    for allowed in (Person(ELSEWHERE), world.person("ada@example.com")):
        free_event.enter(email="ada@example.com", by=allowed)
    world.wait(days=1)
    assert free_event.try_enter(email="ada@example.com").status_code == 201


def test_nor_can_moving_an_entry_back_and_forth(club, guest):
    event = club.tournament(sections=["Open", "Reserve"])
    [entry] = event.enter()["entries"]
    path = f"{event.path}/my-entries/{entry['id']}?token={entry['token']}"
    moves = [
        guest.call("PATCH", path, {"section_id": event.sections[to]}) for to in ("Reserve", "Open")
    ]
    assert (moves[0].status_code < 300, refusal(moves[1])) == (True, (429, "mailbox_limited"))


def test_nor_can_sign_in_links_and_the_owner_is_not_kept_out(world, guest):
    def asking(person):
        return person.call("POST", "/sign-in-links", {"email": "ada@example.com"}).status_code

    assert [asking(each) for each in (guest, guest, guest, Person(ELSEWHERE))] == [
        202,
        202,
        429,
        202,
    ]
    assert len(world.mail_to("ada@example.com")) == 3
