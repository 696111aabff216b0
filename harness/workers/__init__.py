"""Run calls on a target, in a process of its own or in this one."""
