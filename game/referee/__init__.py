"""What every rule set shares: sides, sums, dice, decisions and the match loop."""
