"""What the plots, the widgets and the testing kit share."""
