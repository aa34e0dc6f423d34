"""The table in a dict, for a test that takes thousands of steps."""

import operator
from collections import defaultdict
from datetime import datetime

from chalicelib.core.models import Slice
from chalicelib.gateways.actions import Delete, Key, Put, Update
from chalicelib.gateways.items import from_wire, transaction_item
from chalicelib.gateways.table import Stale
from tests.support.transaction_rules import broken_rules

_COMPARISONS = {"=": operator.eq, "<=": operator.le}


class MemoryTable:
    def __init__(self, stored):
        self.partitions = defaultdict(dict)
        self.writes = 0
        self._due = {}
        self._parsed = {}
        for item in map(from_wire, stored):
            self.partitions[item["pk"]][item["sk"]] = item
            if "due_list" in item:
                due = item["due_list"], datetime.fromisoformat(item["due_at"])
                self._due[Key(item["pk"], item["sk"])] = due

    def lagging(self):
        return self

    def _item(self, key):
        return self.partitions.get(key.partition, {}).get(key.sort)

    def _parse(self, item, model):
        """Records are frozen and a write makes a new item, so each is parsed only once."""
        if (key := (id(item), model)) not in self._parsed:
            self._parsed[key] = item, model.model_validate(item)  # holding it keeps its id its own
        return self._parsed[key][1]

    def get(self, key, model):
        return self._parse(item, model) if (item := self._item(key)) else None

    def get_many(self, keys, model):
        return [record for key in dict.fromkeys(keys) if (record := self.get(key, model))]

    def items_at(self, keys):
        return {key: item for key in keys if (item := self._item(key))}

    def items(self, partition, *, prefix=""):
        found = self.partitions.get(partition, {})
        return iter([found[sort] for sort in sorted(found) if sort.startswith(prefix)])

    def keys(self, partition):
        return [Key(partition, item["sk"]) for item in self.items(partition)]

    def query(self, partition, model, *, prefix=""):
        return (self._parse(item, model) for item in self.items(partition, prefix=prefix))

    def page(self, partition, model, *, prefix="", cursor=None, size):
        after = prefix + (cursor or "")
        items = [item for item in self.items(partition, prefix=prefix) if item["sk"] > after][:size]
        last = items[-1]["sk"].removeprefix(prefix) if len(items) == size else None
        return Slice([model.model_validate(item) for item in items], last)

    def due(self, list_name, by):
        listed = self._due.items()
        return [key for key, (name, at) in listed if name == list_name and at <= by]

    def commit(self, *actions):
        assert not (actions and broken_rules([transaction_item("", each) for each in actions]))
        for action in actions:
            if action.when is not None and not _holds(action.when, self._item(action.key) or {}):
                raise Stale
        for action in actions:
            self._apply(action)

    def claim(self, update, model):
        try:
            self.commit(update)
        except Stale:
            return None
        return self.get(update.key, model)

    def put_many(self, puts):
        for put in puts:
            self._apply(put)

    def _apply(self, action):
        self.writes += 1
        key, partition = action.key, self.partitions[action.key.partition]
        if isinstance(action, Put | Delete):
            partition.pop(key.sort, None)
            self._due.pop(key, None)
        if isinstance(action, Put):
            values = action.record.model_dump(mode="json", exclude_none=True)
            partition[key.sort] = values | {"pk": key.partition, "sk": key.sort}
            self._due |= {key: action.due} if action.due else {}
        elif isinstance(action, Update):
            item = partition.get(key.sort, {"pk": key.partition, "sk": key.sort})
            added = {name: item.get(name, 0) + by for name, by in action.add.items()}
            changed = item | added | action.assign
            partition[key.sort] = {name: v for name, v in changed.items() if v is not None}


def _holds(condition, item):
    expression = condition.get_expression()
    match expression["operator"], expression["values"]:
        case "AND", parts:
            return all(_holds(part, item) for part in parts)
        case "OR", parts:
            return any(_holds(part, item) for part in parts)
        case "attribute_exists", [attribute]:
            return attribute.name in item
        case "attribute_not_exists", [attribute]:
            return attribute.name not in item
        case sign, [attribute, value]:
            return attribute.name in item and _COMPARISONS[sign](item[attribute.name], value)
    raise NotImplementedError(expression["operator"])
