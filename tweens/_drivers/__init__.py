"""The only things with state: thin holders of time that poll a source."""
