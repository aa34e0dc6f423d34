"""A whole tournament in one save, from a usual kind of event or from an earlier one."""
