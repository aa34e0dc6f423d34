"""The Northwest Scholastic Rating System: a spreadsheet for each section."""
