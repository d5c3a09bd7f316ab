"""What the plots and widgets of both `easing` and `viewmodels` draw with. It knows no curve."""
