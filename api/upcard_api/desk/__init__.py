"""The desk's routes, with no framework, so that they also run on a phone with no signal."""
