"""An order from its quote to its settling: holds, checkouts and the waitlist."""
