"""Pure Sequence: settings, URLs and the command that put the apps together."""
