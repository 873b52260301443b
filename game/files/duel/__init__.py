"""The duel's cards, teams and house rules, from YAML."""
