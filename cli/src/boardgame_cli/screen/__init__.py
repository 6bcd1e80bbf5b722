"""The full-screen table. `app` opens it; `drawing` turns what it shows into cells."""
