"""Someone who uses the site, as a script and as a browser without JavaScript."""

from urllib.parse import urljoin

from bs4 import BeautifulSoup
from werkzeug.test import Client

from chalicelib.accounts.commands import RequestLink
from chalicelib.accounts.sign_in import new_link
from infra.sandbox import lambda_host

SITE = "https://clubknight.example"


class Person:
    def __init__(self, address="192.0.2.1"):
        self.client = Client(lambda_host.site)
        self.address = address
        self.token = None

    @classmethod
    def signed_in(cls, ctx, email):
        def link():
            url, saving = new_link(ctx, RequestLink(email=email))
            ctx.table.commit(saving)
            return url.removeprefix(SITE)

        person = cls()
        person.email = email
        exchange = {"link_token": link().rpartition("/")[2], "name": "Tests"}
        person.token = person.post("/sign-ins", exchange)["token"]
        person.id = person.get("/me")["id"]
        person.request("POST", link())
        return person

    def request(self, method, path, **options):
        network = {"REMOTE_ADDR": self.address}
        return self.client.open(path, method=method, base_url=SITE, environ_base=network, **options)

    def call(self, method, path, body=None, headers=None):
        """The API's raw reply."""
        signed_in = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return self.request(method, f"/v1{path}", json=body, headers=signed_in | (headers or {}))

    def get(self, path):
        return accepted(self.call("GET", path))

    def post(self, path, body=None):
        return accepted(self.call("POST", path, body))

    def patch(self, path, body):
        return accepted(self.call("PATCH", path, body))

    def delete(self, path):
        return accepted(self.call("DELETE", path))

    def open(self, path):
        return Page(self, path, self.request("GET", path))


def accepted(reply):
    assert reply.status_code < 300, reply.text
    return reply.json if reply.data else None


def refusal(reply):
    return reply.status_code, reply.json["code"]


def field_errors(reply):
    assert reply.status_code >= 400, reply.text
    return {error["field"]: error["message"] for error in reply.json["errors"]}


class Page:
    def __init__(self, person, path, reply):
        while (to := reply.location) and to.startswith("/"):
            path, reply = to, person.request("GET", to.partition("#")[0])
        self.person, self.path, self.reply = person, path, reply
        self.status = reply.status_code
        self.html = BeautifulSoup(reply.text, "html.parser")
        self.text = " ".join(self.html.get_text(" ").split())

    def follow(self, text):
        link = next(a for a in self.html.select("a") if text in a.get_text())
        return self.person.open(urljoin(self.path, link["href"]).removeprefix(SITE))

    def values(self, button):
        """What pressing the button would send."""
        sent = {}
        for field in self._button(button).find_parent("form").select("[name]:not(button)"):
            if field.name == "select":
                option = field.select_one("[selected]") or field.select_one("option")
                sent[field["name"]] = option["value"]
            elif field.get("type") not in ("checkbox", "radio") or field.has_attr("checked"):
                sent[field["name"]] = field.get("value", field.get_text())
        return sent

    def press(self, button, typed=None):
        pressed = self._button(button)
        form = pressed.find_parent("form")
        unknown = (typed or {}).keys() - {field["name"] for field in form.select("[name]")}
        assert not unknown, f"the form has no {unknown}"
        own = {pressed["name"]: pressed["value"]} if pressed.has_attr("name") else {}
        action = urljoin(self.path, pressed.get("formaction") or form.get("action", "")).partition(
            "#"
        )[0]
        data = self.values(button) | own | (typed or {})
        return Page(self.person, action, self.person.request("POST", action, data=data))

    def error_at(self, name):
        error = self.html.find(id=f"{name}-error")
        return error and error.get_text()

    def _button(self, text):
        found = [b for b in self.html.select("button") if text in b.get("aria-label", b.get_text())]
        assert found, f"no button says {text!r} in: {self.text}"
        return found[0]
