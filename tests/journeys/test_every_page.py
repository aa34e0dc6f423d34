"""Follows the demo's links, and checks the fullest page of each kind on a phone."""

import re
from collections import defaultdict, deque
from urllib.parse import urljoin, urlsplit

import requests
from bs4 import BeautifulSoup

from tests.support.audit import faults_of
from tests.support.routes import PAGES

DEMO_EVENTS = ("Riverbend Open", "Library Rapid", "Mill Street Class Swiss")
TRIED_OF_EACH_KIND = 4


def kind_of(path):
    fitting = (page for page in PAGES if re.fullmatch(re.sub(r"{\w+}", "[^/]+", page), path))
    return min(fitting, default=None)


def fullest_pages(site, starts, cookies):
    found, to_visit = defaultdict(dict), deque(starts)
    while to_visit:
        url = to_visit.popleft()
        path = urlsplit(url).path
        kind = kind_of(path) if url.startswith(site) else None
        if kind and path not in found[kind] and len(found[kind]) < TRIED_OF_EACH_KIND:
            reply = requests.get(url, cookies=cookies)
            assert reply.ok, url
            is_page = reply.headers["Content-Type"].startswith("text/html")
            found[kind][path] = (len(reply.text), url if is_page else None)
            links = BeautifulSoup(reply.text if is_page else "", "html.parser").select("a[href]")
            to_visit += [urljoin(url, link["href"]) for link in links]
    return {kind: max(pages.values())[1] for kind, pages in found.items()}


def test_every_page_passes_axe_and_fits_a_phone(sandbox, phone, directors_cookies):
    order = sandbox.enter(sandbox.tournament(), "Ada Tolbridge", "crawl@example.com")
    events = sandbox.api("GET", "/clubs/demo/tournaments")["items"]
    demo = [each["id"] for each in events if each["name"] in DEMO_EVENTS]
    starts = [f"{sandbox.url}/tournaments/{each}/registrations" for each in demo]
    cookies = {cookie["name"]: cookie["value"] for cookie in directors_cookies}
    pages = fullest_pages(sandbox.url, [*starts, order["url"], f"{sandbox.url}/"], cookies)
    phone.context.add_cookies(directors_cookies)
    faults = {}
    for kind, url in pages.items():
        if url and phone.goto(url) and (found := faults_of(phone)):
            faults[kind] = found
    assert faults == {}
    # The rest are redirects and downloads, or are reached by a form or from a letter.
    assert len(pages) > 0.8 * len(PAGES)


def test_the_check_finds_each_kind_of_fault(phone):
    phone.set_content(
        """<html lang="en"><title>Faulty</title><meta name="viewport" content="width=device-width">
        <main style="width: 500px"><input><p style="cursor: pointer">Tap me</p></main>"""
    )
    kinds = [fault.partition(":")[0] for fault in faults_of(phone)]
    assert kinds == ["label", "scrolls sideways", "not by keyboard"]
