"""The public functions, joining formats to analysis. Import them from `skerry` itself."""
