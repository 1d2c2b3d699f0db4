"""What we ask of the operating system: files, processes and the registry."""
