"""The screens for building a stronghold, and for challenging one."""
