"""What the stack tells a function through its environment, as CLUBKNIGHT_<NAME>."""

from typing import Literal

from pydantic import ConfigDict, Field

from chalicelib.core.models import Value


class RatingSettings(Value):
    model_config = ConfigDict(alias_generator=lambda name: f"CLUBKNIGHT_{name.upper()}")

    uschess_url: str = "https://ratings-api.uschess.org"
    uschess_version: Literal["v1", "v2"] = "v1"  # v2 needs the uschess-api-key parameter
    lichess_url: str = "https://lichess.org"
    chesscom_url: str = "https://api.chess.com"


class Settings(RatingSettings):
    table: str
    bucket: str
    queue_url: str
    mail_from: str
    operator: str = ""  # their email address
    mail_settings: str = ""  # the SES configuration set that reports bounces and complaints
    parameter_path: str
    stripe_url: str = "https://api.stripe.com"
    # How many people can register from one network address in 10 minutes. 0 lifts the limits.
    guests_per_network: int = Field(300, ge=0)
    news_per_day: int = Field(1000, ge=0)  # letters, for each club
    chesscom_sign_in_url: str = "https://oauth.chess.com"
    chesscom_client_id: str = ""  # with one, the chesscom-client-secret parameter is needed too
    # API Gateway gives up at 29 s.
    retry_seconds: float = Field(20, gt=0, le=25)
