"""The only private code that `tweens` and `viewmodels` may import. It knows no curve."""
