"""The till, the ledger, the draw and closing."""
