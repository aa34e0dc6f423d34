"""The only code that talks to AWS, Stripe and the rating services."""
