"""Quads outlast a late replacement, and a file that does not know of them."""

from dataclasses import replace

from chalicelib.results.crosstable import Crosstable


def with_quads_kept(before: Crosstable, after: Crosstable) -> Crosstable:
    """A new line joins its opponents' quad. Games across the old quads mean a new format."""
    quads = {line.start: line.quad for line in after.players if line.quad}
    is_afresh = not quads
    if is_afresh:
        known = {line.entry_id: line.quad for line in before.players if line.entry_id}
        quads = {p.start: quad for p in after.players if (quad := known.get(p.entry_id or ""))}
    if len(set(quads.values())) < 2 or not after.rounds_paired:
        return after
    met = [(p.start, g.opponent) for p in after.players for g in p.games.values() if g.opponent]
    while joining := {a: quads[b] for a, b in met if a not in quads and b in quads}:
        quads |= joining
    if is_afresh and any(quads.get(a) != quads.get(b) for a, b in met):
        return after
    last = max(quads.values())
    lines = (replace(line, quad=quads.get(line.start, last)) for line in after.players)
    return replace(after, round_robin=True).having(lines)
