"""The Swiss system of US Chess (7th edition, rules 27 to 29). `swiss` puts the steps in order."""
