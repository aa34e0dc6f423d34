"""Each section's crosstable: its store, its files and their import."""
