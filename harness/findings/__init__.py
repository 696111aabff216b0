"""Turn what the judge found into findings, with causes and reproducers, and into cells."""
