"""Articles → drafts. Nothing here runs what it reads, and nothing is filled in that the article does not say."""
