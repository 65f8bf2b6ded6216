"""Arguments in, output out. Each command imports what it needs when it runs, so that a search starts quickly."""
