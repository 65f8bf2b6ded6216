def indented(text: str, by: int = 4) -> str:
    return "\n".join((" " * by + line).rstrip() for line in text.strip("\n").split("\n"))
