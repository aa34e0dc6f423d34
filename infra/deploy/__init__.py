"""`clubknight deploy`: from an AWS account and a Stripe key to a running site."""

ASKED_SECRETS = ("stripe-secret-key", "uschess-api-key", "chesscom-client-secret")
