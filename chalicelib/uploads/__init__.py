"""What rosters, results files and the NWSRS list have in common on their way in."""
