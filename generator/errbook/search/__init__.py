"""Analyse, index, rank, export. analyse, query and rank each have a JavaScript twin."""
