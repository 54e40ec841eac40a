"""One club's data as a file, which an empty club on another server opens."""
