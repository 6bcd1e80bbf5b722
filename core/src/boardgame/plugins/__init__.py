"""The hooks, the parts offered through them, and the register of who offers what."""
