"""The screens of the league: profiles, the ladder, repairs, the shop, stakes and debriefs."""
