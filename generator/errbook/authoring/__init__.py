"""Making bases and drafts."""
