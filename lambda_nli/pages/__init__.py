"""The one HTML template, and the style of pages and plots."""
