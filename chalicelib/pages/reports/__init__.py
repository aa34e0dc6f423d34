"""Rating reports, and the extra games that go in them."""
