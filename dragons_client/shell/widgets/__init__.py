"""What several of the shell's pages are built from."""
