"""A coach's pages, and the director's for each school."""
