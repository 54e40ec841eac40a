"""Cases with the engine's answers, against which the app's own code is tested."""
