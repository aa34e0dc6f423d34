import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import requests

from chalicelib.gateways.context import Context
from chalicelib.health.findings import Amiss, WorthKnowing
from infra.operate.target import Target

DEPLOY_AGAIN = "Run clubknight deploy again, and then this."
READ_THE_LOG = "Wait a minute and run this again. If it stays wrong, search the log for ERROR."


@dataclass(frozen=True)
class Visit:
    target: Target
    patience: float = 45  # seconds, for a function that starts cold
    pause: Callable[[], object] = lambda: time.sleep(0.25)

    @property
    def ctx(self) -> Context:
        return self.target.ctx

    def sees(self, sign: Callable[[], object]) -> bool:
        deadline = time.monotonic() + self.patience
        while not sign():
            self.pause()
            if time.monotonic() >= deadline:
                return bool(sign())
        return True

    def check_may_ask(self, url: str) -> None:
        if not self.target.may_ask(url):
            raise WorthKnowing("Not checked: an emulated site asks nothing outside this computer.")

    def request(self, method: str, url: str, **options: Any) -> requests.Response:
        self.check_may_ask(url)
        try:
            return requests.request(method, url, timeout=30, allow_redirects=False, **options)
        except requests.RequestException:
            raise Amiss(
                f"Nothing answers at {url}",
                "Check your connection. A domain of your own also needs the CNAME record that "
                "clubknight deploy prints, which can take an hour to work.",
            ) from None
