"""A Base → plain Markdown pages and assets. Only `plugin` knows of MkDocs."""
