"""Attacks, in any system.

`pipeline` offers, plans and makes every attack. It asks a system's `AttackRules` for the roll to hit, for what a
hit does, and for any special options.
"""
