"""These run under a toolchain's own Python, which has no opcheck. They may import each other by name."""
