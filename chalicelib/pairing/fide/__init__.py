"""FIDE's Dutch system and team Swiss, which the gacrux library pairs."""
