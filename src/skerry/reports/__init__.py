"""Results for people to read: their sentences, and self-contained HTML pages."""
