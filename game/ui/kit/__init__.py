"""The one kit that every screen is drawn with."""
