"""Who wins what, and why. Everything here is pure, and `distribute` is the way in."""
