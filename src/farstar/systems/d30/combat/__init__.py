"""D30 Basic's fights. They use only Farstar's public names, as any added system's would."""
