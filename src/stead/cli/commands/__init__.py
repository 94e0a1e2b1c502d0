"""One module for each subject. A command imports what it needs when it runs, so that `--help` is instant."""
