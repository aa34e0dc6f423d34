"""Rating reports: what blocks one, its files, and the record that it was sent."""
