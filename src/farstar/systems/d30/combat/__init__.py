"""D30 Basic's fights. They use only the names of `farstar.plugin`, as any added system's would."""
