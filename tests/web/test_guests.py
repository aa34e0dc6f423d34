import pytest

from chalicelib.gateways.allowances import Allowance
from chalicelib.web.guests import CHANGES, READS
from tests.support.person import Person, refusal


@pytest.fixture
def one_guest_a_network(world):
    with world.set_to(guests_per_network=1):
        yield


def try_form(person, headers=None):
    return person.call("POST", "/sign-in-links", {}, headers)


def use_up(person, headers=None):
    replies = [try_form(person, headers) for _ in range(CHANGES.per_guest)]
    assert {reply.status_code for reply in replies} == {422}


def via_cloudfront(world, viewer):
    secret = world.ctx.parameters["origin-secret"]
    return {"X-Origin-Secret": secret, "CloudFront-Viewer-Address": f"{viewer}:46532"}


@pytest.mark.usefixtures("one_guest_a_network")
class TestPastTheLimit:
    def test_a_network_is_told_the_limit_and_let_back_in_when_it_was_told(self, world, guest):
        world.wait(minutes=4)
        use_up(guest)
        refused = try_form(guest)
        assert refusal(refused) == (429, "rate_limited")
        assert "at most 4 forms from one network in 10 minutes" in refused.json["detail"]
        assert 350 < int(refused.headers["Retry-After"]) <= 360
        world.wait(seconds=int(refused.headers["Retry-After"]))
        assert try_form(guest).status_code == 422

    def test_other_networks_and_a_signed_in_director_on_the_same_one_carry_on(self, world, guest):
        director = world.person()
        world.wait(minutes=10)
        use_up(guest)
        assert try_form(Person("192.0.2.2")).status_code == try_form(director).status_code == 422

    def test_pages_are_counted_apart_from_forms_and_static_files_not_at_all(self, guest):
        use_up(guest)
        statuses = [guest.request("GET", "/").status_code for _ in range(READS.per_guest + 1)]
        assert statuses == [200] * READS.per_guest + [429]
        assert guest.request("GET", "/static/site.css").status_code == 200

    def test_an_address_is_believed_from_cloudfront_and_from_nobody_else(self, world, guest):
        use_up(guest)
        honest = via_cloudfront(world, "198.51.100.7")
        claims = [honest | {"X-Origin-Secret": "guess"}, {"X-Forwarded-For": "198.51.100.7"}]
        assert [try_form(guest, claim).status_code for claim in claims] == [429, 429]
        assert try_form(guest, honest).status_code == 422

    def test_the_addresses_of_one_ipv6_network_count_as_one(self, world, guest):
        use_up(guest, via_cloudfront(world, "2001:db8:0:1::a"))
        others = [via_cloudfront(world, each) for each in ("2001:db8:0:1::b", "2001:db8:0:2::a")]
        assert [try_form(guest, other).status_code for other in others] == [429, 422]

    def test_a_job_has_no_limit_and_no_address_is_stored(self, world, guest):
        Allowance("look-ups", per_guest=1).spend(world.ctx)
        assert world.stored() == []
        try_form(guest)
        assert (len(world.stored()), guest.address in str(world.stored())) == (1, False)
