"""The one reader of settings, for files, presets, `--set` and the API."""
