"""What the line mode and the full screen share: seats, saves, and the session with its match."""
