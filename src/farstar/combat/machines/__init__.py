"""Jobs on things, and vehicles. Each is offered, planned and rolled as any other manoeuvre is."""
