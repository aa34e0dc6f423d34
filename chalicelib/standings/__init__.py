"""Results, tie-breaks and standings, and the files of pairing programs."""
