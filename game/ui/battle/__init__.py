"""The screens of the battle."""
