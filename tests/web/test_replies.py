import gzip

import pytest

from chalicelib.web import messages
from tests.support.person import refusal

STYLES = "/static/site.css"


def test_every_kind_of_reply_carries_the_security_headers(guest):
    for path in ("/", "/account", "/nowhere", "/v1/me", STYLES):
        headers = guest.request("GET", path).headers
        assert headers["Content-Security-Policy"].startswith("default-src 'self';")
        assert "unsafe" not in headers["Content-Security-Policy"]
        assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
        assert headers["Strict-Transport-Security"] == "max-age=31536000"
        assert headers["X-Content-Type-Options"] == "nosniff"
        assert (headers["Cache-Control"] == "no-store") == (path != STYLES)


def test_a_reply_is_compressed_only_for_those_who_ask(guest):
    def body(offered):
        return guest.request("GET", STYLES, headers={"Accept-Encoding": offered}).data

    plain = body("identity")
    assert b"--accent" in plain
    assert body("gzip;q=0") == plain
    assert gzip.decompress(body("br, gzip")) == gzip.decompress(body("GZip; q=0.5")) == plain


@pytest.mark.parametrize(("offered", "advice"), [("", "Accept-Encoding"), ("gzip", "Ask for less")])
def test_a_reply_that_lambda_could_not_carry_names_the_limit(guest, monkeypatch, offered, advice):
    monkeypatch.setattr(messages, "MOST_REPLY_BYTES", 1000)
    reply = guest.call("GET", "/openapi.json", headers={"Accept-Encoding": offered})
    assert (refusal(reply), advice in reply.json["detail"]) == ((413, "reply_too_large"), True)
