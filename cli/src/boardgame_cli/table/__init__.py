"""What the line mode and the full-screen table share: seats, saves and the sitting."""
