"""Enough of US Chess, Lichess and Chess.com for the real clients to talk to, quirks included."""

USCHESS_KEY = "uschess-sandbox"
CHESSCOM_CLIENT_ID = "clubknight-sandbox"
CHESSCOM_SECRET = "chesscom-sandbox"  # noqa: S105


def environment(url: str) -> dict[str, str]:
    """Aims the clients at stand-ins that are served at this address."""
    return {
        "CLUBKNIGHT_USCHESS_URL": f"{url}/uschess",
        "CLUBKNIGHT_LICHESS_URL": f"{url}/lichess",
        "CLUBKNIGHT_CHESSCOM_URL": f"{url}/chesscom",
        "CLUBKNIGHT_CHESSCOM_SIGN_IN_URL": f"{url}/chesscom",
        "CLUBKNIGHT_CHESSCOM_CLIENT_ID": CHESSCOM_CLIENT_ID,
        "OAUTHLIB_INSECURE_TRANSPORT": "1",  # they are not served over TLS
    }
