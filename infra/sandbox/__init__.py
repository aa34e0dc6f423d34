"""The local run: the real handlers, with an emulator and stand-ins around them on loopback."""
