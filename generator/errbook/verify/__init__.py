"""Examples → Runs: environments, the processes that run in them, and the verdicts."""
