"""Follows the demo's links, and checks the fullest page of each kind on a phone."""

import re

import pytest
from werkzeug import Request, Response

from infra.sandbox.loopback import listen, serving, url_of
from tests.support.audit import faults_of
from tests.support.crawl import Crawl
from tests.support.routes import PAGES
from tests.support.sandbox import eventually

DEMO_EVENTS = (
    "Riverbend Open",
    "Library Rapid",
    "Mill Street Class Swiss",
    "Snowed-Out Blitz",
    "Corrected Match",
    "Riverbend Scholastic",
)
NIGHTS_PAGES = {"Tuesday Swiss": "nights", "Thursday Night Chess": "date"}


@pytest.fixture(scope="module")
def crawl(sandbox, browser):
    """Other journeys' clubs and tournaments are opened, and not explored. Asking for the browser
    keeps these tests with the sandbox's worker."""
    events = sandbox.api("GET", "/clubs/demo/tournaments")["items"]
    others = {each["id"] for each in events if each["name"] not in DEMO_EVENTS}
    for club in {each["id"] for each in sandbox.api("GET", "/me/clubs")["items"]} - {"demo"}:
        theirs = sandbox.api("GET", f"/clubs/{club}/tournaments")["items"]
        others |= {club, *(each["id"] for each in theirs)}
    nights = {each["name"]: each["id"] for each in events if each["name"] in NIGHTS_PAGES}
    assert len(nights) == len(NIGHTS_PAGES)
    demo = [each["id"] for each in events if each["name"] in DEMO_EVENTS]
    assert len(demo) == len(DEMO_EVENTS)
    order = sandbox.enter(sandbox.tournament(), "Ada Tolbridge", "crawl@example.com")

    def from_here(paths, cookies):
        starts = [f"{sandbox.url}{path.format(each)}" for path in paths for each in demo]
        only = [f"{sandbox.url}/tournaments/{nights[n]}/{to}" for n, to in NIGHTS_PAGES.items()]
        return Crawl(sandbox.url, [*starts, *links, order["url"]], cookies, others, only)

    # Those of a refunded family, of a player whose tournament was cancelled, and of a coach.
    letters = eventually(lambda: sandbox.mail_to("halloran@example.com"))
    letters += eventually(lambda: sandbox.mail_to("perpetua@example.com"))
    letters += eventually(lambda: sandbox.mail_to("alder.coach@example.com"))
    links = [link for each in letters for link in re.findall(r"http\S+", each["text"])]
    return from_here


@pytest.fixture(scope="module")
def directors_crawl(crawl, directors_cookies):
    cookies = {cookie["name"]: cookie["value"] for cookie in directors_cookies}
    return crawl(["/tournaments/{}/registrations", "/"], cookies)


def test_no_link_that_a_director_sees_is_dead(directors_crawl):
    assert directors_crawl.dead == {}
    assert len(directors_crawl.opened) > 2 * len(PAGES)


def test_no_link_that_a_guest_sees_is_dead(crawl):
    assert crawl(["/tournaments/{}", "/"], {}).dead == {}


def test_every_page_passes_axe_and_fits_a_phone(directors_crawl, phone, directors_cookies):
    phone.context.add_cookies(directors_cookies)
    faults = {}
    for kind, (_, url) in directors_crawl.fullest.items():
        if phone.goto(url) and (found := faults_of(phone)):
            faults[kind] = found
    assert faults == {}
    # The rest are redirects and downloads, or are reached by a form or from a letter.
    unseen = sorted({*PAGES} - {*directors_crawl.fullest})
    assert len(unseen) < 0.2 * len(PAGES), "\n".join(unseen)


def test_the_crawl_finds_a_link_to_an_address_that_no_route_has():
    @Request.application
    def site(request):
        page = '<a class="button" href="/nowhere?a=1&amp;b=2#top">Go</a>'
        return Response(page, 200 if request.path == "/" else 404, mimetype="text/html")

    with listen() as listener, serving(listener, site):
        url = url_of(listener)
        dead = Crawl(url, [f"{url}/"], {}, set()).dead
    assert dead == {f"{url}/nowhere?a=1&b=2": (404, f"{url}/")}


def test_the_check_finds_each_kind_of_fault(phone):
    phone.set_content(
        """<html lang="en"><title>Faulty</title><meta name="viewport" content="width=device-width">
        <main style="width: 500px"><input><p style="cursor: pointer">Tap me</p>
        <p class="grow" style="width: 1em">a b c d e f g h i j</p></main>"""
    )
    kinds = [fault.partition(":")[0] for fault in faults_of(phone)]
    assert kinds == ["label", "scrolls sideways", "squeezed", "not by keyboard"]
