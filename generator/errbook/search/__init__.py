"""Analyse, index, rank, export. What reads a query has a JavaScript twin; what reads a base has none."""
