"""Terminal, HTML, Markdown and JUnit views of results."""
