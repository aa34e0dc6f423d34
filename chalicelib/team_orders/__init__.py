"""A coach enters a school's children together, and the school pays one invoice."""
