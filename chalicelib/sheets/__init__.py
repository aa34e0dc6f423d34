"""Reading tables from the files that people save, and matching their columns."""
