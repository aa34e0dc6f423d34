"""Money, ids, time, errors and field types: what every other package builds on."""
