"""A language model in the turn. It only proposes: actions run, and replies are worded, as they do without one."""
