"""Make the C allocator keep the memory of large temporary arrays."""


def keep_freed_memory() -> None:
    """Freeing one large block raises glibc's threshold for handing blocks back to the system.

    Otherwise every array past 128 kB is mapped and faulted in afresh, which takes as long as the arithmetic.
    """
    bytes(31 << 20)
