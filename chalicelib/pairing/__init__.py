"""A field and its history in, boards out. No I/O."""
