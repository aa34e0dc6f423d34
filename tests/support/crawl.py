"""Opens every link that it sees. It reads the links of a few pages of each kind, in each event."""

import re
from collections import Counter, deque
from html import unescape
from urllib.parse import parse_qs, urldefrag, urljoin, urlsplit

import requests

from tests.support.routes import PAGES

READ_OF_EACH_KIND = 2
_KINDS = {page: re.compile(re.sub(r"{\w+}", "[^/]+", page)) for page in sorted(PAGES)}
_LINK = re.compile(r'<a\s[^>]*?href="([^"]*)"')


def kind_of(path):
    return next((page for page, pattern in _KINDS.items() if pattern.fullmatch(path)), None)


class Crawl:
    def __init__(self, site, starts, cookies, unexplored_ids, exceptions=()):
        self.dead = {}  # by address: its status, and the page that linked to it
        self.fullest = {}  # by kind of page: a length and an address
        self.opened = set()
        self._unexplored, self._read = unexplored_ids, Counter()
        self._exceptions = exceptions  # pages that are read although their event is not explored
        to_open = deque((url, "the start") for url in [*starts, *exceptions])
        while to_open:
            url, source = to_open.popleft()
            if url.startswith(site) and self._is_new(url):
                reply = requests.get(url, cookies=cookies, allow_redirects=False)
                if not reply.ok:
                    self.dead[url] = (reply.status_code, source)
                to_open += [(urldefrag(urljoin(url, to)).url, url) for to in self._links(reply)]

    def _is_new(self, url):
        """One address with a sort order or a filter stands for its other values."""
        parts, known = urlsplit(url), len(self.opened)
        self.opened.add((parts.path, frozenset(parse_qs(parts.query))))
        return len(self.opened) > known

    def _links(self, reply):
        if reply.is_redirect:
            return [reply.headers["Location"]]
        path = urlsplit(reply.url).path
        is_page = reply.ok and reply.headers["Content-Type"].startswith("text/html")
        is_explored = reply.url in self._exceptions or self._unexplored.isdisjoint(path.split("/"))
        if not (is_page and is_explored and (kind := kind_of(path))):
            return []
        self.fullest[kind] = max(self.fullest.get(kind, ()), (len(reply.text), reply.url))
        within = (kind, *path.split("/")[:3])
        self._read[within] += 1
        is_read = self._read[within] <= READ_OF_EACH_KIND
        return map(unescape, _LINK.findall(reply.text)) if is_read else []
