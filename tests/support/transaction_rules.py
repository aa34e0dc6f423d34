"""What DynamoDB asks of every transaction."""

MOST_ACTIONS, MOST_BYTES, LARGEST_ITEM = 100, 4 * 1024 * 1024, 400 * 1024


def broken_rules(transact_items):
    requests = [request for action in transact_items for request in action.values()]
    items = [request.get("Item") or request["Key"] for request in requests]
    keys = [(item["pk"]["S"], item["sk"]["S"]) for item in items]
    sizes = [_size({"M": item}) for item in items]
    rules = {
        f"{len(keys)} actions": len(keys) > MOST_ACTIONS,
        "an item twice": len(set(keys)) < len(keys),
        f"{sum(sizes)} bytes": sum(sizes) > MOST_BYTES,
        f"an item of {max(sizes)} bytes": max(sizes) > LARGEST_ITEM,
    }
    return [f"A transaction on {keys[0]} has {what}" for what, broken in rules.items() if broken]


def _size(value):
    [(kind, inner)] = value.items()
    if kind == "M":
        return 3 + sum(len(name.encode()) + 1 + _size(each) for name, each in inner.items())
    if kind == "L":
        return 3 + sum(1 + _size(each) for each in inner)
    return len(inner.encode()) if kind in ("S", "N") else 1
