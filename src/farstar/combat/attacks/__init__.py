"""How an attack is offered, planned and rolled, in any system."""
