"""A field and its history in, boards and reasons out. No I/O.

Build a request from `request`, call `engines.pair` or `engines.pair_teams`, and read the `answer`.
`limits` says how large a field each engine can take.
"""
