"""What the chaos run, the server benchmark and the server tests share. All of it stays on loopback."""
